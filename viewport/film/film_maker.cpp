#include "viewport/film/film_maker.h"

#include "viewport/film/movie_writer.h"
#include "viewport/film/sequence_writer.h"

#include <QElapsedTimer>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>

namespace troupe {
namespace {

int longestDrawableSide() {
    QOpenGLContext context;
    context.setFormat(neededFormat());
    QOffscreenSurface surface;
    surface.setFormat(neededFormat());
    surface.create();
    GLint texture = kLongestFilmSide;
    if (context.create() && context.makeCurrent(&surface)) {
        context.functions()->glGetIntegerv(GL_MAX_TEXTURE_SIZE, &texture);
        context.doneCurrent();
    }
    // The renderer draws at twice the size, but never beyond the longest side.
    return texture >= kLongestFilmSide ? kLongestFilmSide : texture / 2;
}

} // namespace

FilmMaker::FilmMaker(const Graphics& graphics, std::shared_ptr<const Take> take, FilmOrder order)
    : take_(std::move(take)),
      order_(std::move(order)),
      cameraOperator_(*take_, order_.viewpoint, order_.size),
      photographer_(graphics, take_) {
    const int longest = graphics.usable() ? longestDrawableSide() : kLongestFilmSide;
    if (std::max(order_.size.width, order_.size.height) > longest) {
        throw FilmFailure(
            tr("This computer's OpenGL cannot draw a picture with a side of over %1 pixels.").arg(longest));
    }
}

Still FilmMaker::frame(std::int64_t index) {
    const double seconds = order_.times.timeOf(index);
    const CameraOperator::Setup setup = cameraOperator_.setupAt(seconds);
    Still still = photographer_.draw(seconds, setup.vantage, order_.size);
    if (still.image.isNull()) {
        throw FilmFailure(tr("There is not enough memory for a picture of this size."));
    }
    QStringList left;
    QStringList right;
    if (order_.burnIn.camera && still.whyPlan.isEmpty()) {
        const QString lens = tr("%1 mm").arg(std::lround(setup.vantage.camera.focalLength.value * 1000));
        // A map's long lens only stands in for having no perspective.
        left = order_.viewpoint.kind == Viewpoint::Kind::Map ? QStringList{tr("Map")} : QStringList{setup.camera, lens};
        left.removeAll(QString());
    }
    if (order_.burnIn.frame) {
        right << QString::number(order_.firstFrame + index).rightJustified(4, '0');
    }
    if (order_.burnIn.timeCode) {
        right << timeCodeOf(seconds, order_.times.rate);
    }
    if (order_.burnIn.clock) {
        right << sceneClockOf(seconds, take_->header().startsAt);
    }
    burnIn(still.image, left, right);
    return still;
}

QStringList FilmMaker::make(const FilmAudience& audience) {
    const std::unique_ptr<FrameWriter> writer =
        order_.isMovie() ? makeMovieWriter(order_, audience.checkStop) : makeSequenceWriter(order_, audience.checkStop);
    audience.begun(writer->scratch());

    FilmProgress progress{.total = order_.times.count()};
    // The first frame loads the stage, and so says nothing of the rest.
    QElapsedTimer sinceFirst;
    QString whyPlan;
    while (progress.drawn < progress.total) {
        audience.checkStop();
        const Still still = frame(progress.drawn);
        if (progress.drawn == 0) {
            whyPlan = still.whyPlan;
            sinceFirst.start();
        } else if (still.whyPlan != whyPlan) {
            throw FilmFailure(tr("OpenGL stopped drawing at frame %1. It may have run out of memory.")
                                  .arg(order_.firstFrame + progress.drawn));
        } else {
            const double each = static_cast<double>(sinceFirst.elapsed()) / 1000 / static_cast<double>(progress.drawn);
            progress.secondsLeft = each * static_cast<double>(progress.total - progress.drawn - 1);
        }
        writer->add(still.image);
        ++progress.drawn;
        audience.drew(progress, still.image);
    }
    QStringList warnings = writer->finish();
    if (!whyPlan.isEmpty()) {
        warnings.prepend(tr("The film shows a plan. %1").arg(whyPlan));
    }
    return warnings;
}

} // namespace troupe
