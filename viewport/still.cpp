#include "viewport/still.h"

#include "viewport/presenter.h"

#include <QPainter>

namespace troupe {
namespace {

/// Words are sized for a picture of about this width, and grow with a larger one.
constexpr double kUsualWidth = 1280;

} // namespace

Still drawStill(const Graphics& graphics, std::shared_ptr<const Take> take, double seconds, const Camera& camera,
                PictureSize size, Level top) {
    const Camera map = mapCamera(actingExtent(take->header().layoutAt(fromSeconds(seconds))), size);
    Presenter presenter(graphics);
    presenter.setTake(std::move(take));
    presenter.setTime(seconds);
    presenter.setTopLevel(top);
    const auto draw = [&] {
        return presenter.draw({presenter.whyPlan().isEmpty() ? camera : map, size},
                              {.labels = false, .standstills = false}, Quality::Full);
    };
    Picture picture = draw();
    if (picture.image.isNull()) {
        picture = draw();
    }

    QImage image(size.width, size.height, QImage::Format_RGB32);
    QPainter painter(&image);
    picture.paint(painter, std::max(1.0, size.width / kUsualWidth));
    painter.end();
    return {image, presenter.whyPlan()};
}

} // namespace troupe
