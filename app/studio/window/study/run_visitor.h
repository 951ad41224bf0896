#pragma once

#include "app/studio/window/window_parts.h"

#include <QObject>

#include <atomic>
#include <memory>

namespace troupe {

class GuestTake;
class NoticeBar;
struct FigureInView;

/// Plays a run of a study in the main window, under a notice that says so and leads back.
class RunVisitor : public QObject {
    Q_OBJECT

public:
    explicit RunVisitor(const WindowParts& parts);

    /// Makes the run again in the background, and then shows it from where the figure's measure begins.
    void open(const FigureInView& view, std::size_t row, QWidget* asker);

signals:
    void studyRequested();

private:
    struct Visit;

    void show(const std::shared_ptr<Visit>& visit, const QString& caption);
    void postNotice();
    void useChoices();
    void editCopy();

    WindowParts parts_;
    GuestTake& guest_;
    NoticeBar* notice_;
    /// Counts the requests, of which only the latest is shown.
    std::shared_ptr<std::atomic<int>> latest_ = std::make_shared<std::atomic<int>>(0);
};

} // namespace troupe
