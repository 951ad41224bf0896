#pragma once

#include "viewport/film/film_order.h"
#include "viewport/film/frame_writer.h"

#include <QCoreApplication>

namespace troupe {

struct FilmProgress {
    qint64 drawn = 0;
    qint64 total = 0;
    /// Below zero until it can be told.
    double secondsLeft = -1;
};

/// Whoever waits for a film.
struct FilmAudience {
    StopCheck checkStop = [] {};
    /// Is told of the file or folder that would be left behind by a crash.
    std::function<void(const std::filesystem::path&)> begun = [](const std::filesystem::path&) {};
    std::function<void(const FilmProgress&, const QImage&)> drew = [](const FilmProgress&, const QImage&) {};
};

/// Draws what an order asks for. Its members throw `FilmFailure`, or `Failure` for a damaged take or a file that cannot
/// be written.
class FilmMaker {
    Q_DECLARE_TR_FUNCTIONS(troupe::FilmMaker)

public:
    FilmMaker(const Graphics& graphics, std::shared_ptr<const Take> take, FilmOrder order);

    void setHeat(std::shared_ptr<const HeatLayer> heat) { photographer_.setHeat(std::move(heat)); }
    /// With its burn-in. A still is the first frame of a film that begins at its time.
    Still frame(std::int64_t index);
    /// Draws and writes every frame, and returns the warnings. Until it has, earlier output stays whole.
    QStringList make(const FilmAudience& audience);

private:
    std::shared_ptr<const Take> take_;
    FilmOrder order_;
    CameraOperator cameraOperator_;
    Photographer photographer_;
};

} // namespace troupe
