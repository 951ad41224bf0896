#pragma once

#include "app/studio/window/film/film_news.h"

#include <QProcess>

namespace troupe {

struct Workspace;

/// One film of the take on show, being made by the worker of film_worker.h. It holds on to the take's file, whatever
/// the studio goes on to show.
class FilmJob : public QObject {
    Q_OBJECT

public:
    /// There must be a take. An order without an output only draws its first frame.
    FilmJob(const Workspace& workspace, const FilmOrder& order);
    /// Stops it, and waits for it to clear up.
    ~FilmJob() override;

    /// `ended` follows after the frame in hand.
    void stop() { worker_.closeWriteChannel(); }

signals:
    void drew(const troupe::FilmProgress& progress, const QImage& preview);
    /// Made, stopped or failed.
    void ended(const troupe::FilmNews& outcome);

private:
    void readNews();
    void finish();
    void removeScratch();

    std::shared_ptr<const Take> take_;
    bool writes_;
    QProcess worker_;
    QString scratch_;
    std::optional<FilmNews> outcome_;
};

} // namespace troupe
