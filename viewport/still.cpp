#include "viewport/still.h"

#include "viewport/presenter.h"

#include <QPainter>

namespace troupe {

Photographer::Photographer(const Graphics& graphics, std::shared_ptr<const Take> take)
    : presenter_(std::make_unique<Presenter>(graphics)) {
    presenter_->setTake(std::move(take));
}

Photographer::~Photographer() = default;

void Photographer::setHeat(std::shared_ptr<const HeatLayer> heat) {
    presenter_->setHeat(std::move(heat));
}

Still Photographer::draw(double seconds, const Vantage& vantage, PictureSize size) {
    presenter_->setTime(seconds);
    presenter_->setTopLevel(vantage.top);
    const auto attempt = [&] {
        const Camera camera =
            presenter_->whyPlan().isEmpty() ? vantage.camera : mapCamera(actingExtent(presenter_->layout()), size);
        return presenter_->draw({camera, size}, {.hidden = vantage.hidden, .labels = false, .standstills = false},
                                Quality::Full);
    };
    Picture picture = attempt();
    if (picture.image.isNull()) {
        picture = attempt();
    }

    QImage image(size.width, size.height, QImage::Format_RGB32);
    QPainter painter(&image);
    picture.paint(painter, wordEnlargement(size));
    painter.end();
    return {image, presenter_->whyPlan()};
}

double wordEnlargement(PictureSize size) {
    constexpr double kUsualWidth = 1280;
    return std::max(1.0, size.width / kUsualWidth);
}

} // namespace troupe
