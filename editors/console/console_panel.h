#pragma once

#include "editors/common/latest_job.h"
#include "editors/console/reply.h"

#include <QPointer>
#include <QWidget>

#include <deque>

class QCheckBox;
class QLabel;
class QPushButton;
class QScrollArea;
class QSettings;

namespace troupe {

class ConsoleCard;
class ConsoleLine;
class FormSession;
class Inquirer;
class WatchDesk;

/// Answers questions about the moment at the playhead, and gives typed commands as cues. Lines are dealt with in turn,
/// in the background.
class ConsolePanel : public QWidget {
    Q_OBJECT

public:
    ConsolePanel(Inquirer& inquirer, FormSession& session, WatchDesk& watches, QSettings& settings);

    void submit(const QString& line);
    /// Whether any line has yet to be dealt with.
    [[nodiscard]] bool busy() const { return !waiting_.empty(); }

signals:
    void openRequested(const troupe::authoring::Handle& declaration);

private:
    struct Pending {
        QPointer<ConsoleCard> card;
        ConsoleRequest request;
    };

    void showEvent(QShowEvent* event) override;
    QWidget* makeViewpointBar();
    void showViewpoint();
    void showWelcome();
    void showCompletions();
    void clear();
    [[nodiscard]] std::string addresseeFor(const std::string& within) const;
    void startNext();
    void finish(const ConsoleReply& reply);
    void stop();
    void showAnswer(ConsoleCard& card, const Question& question, const Answer& answer);
    /// Returns whether the line names a motor or one of its signals.
    bool showReading(ConsoleCard& card, const ConsoleRequest& request);
    void addMeasure(const std::string& expression, const std::string& self);
    void showCommand(ConsoleCard& card, const ConsoleReply& reply);
    void give(ConsoleCard& card, const authoring::TypedCue& cue);

    Inquirer& inquirer_;
    FormSession& session_;
    WatchDesk& watches_;
    QLabel* viewpoint_;
    QCheckBox* believed_;
    QWidget* cards_;
    QScrollArea* scroller_;
    QWidget* welcome_;
    QWidget* completions_;
    ConsoleLine* line_;
    std::deque<Pending> waiting_;
    bool working_ = false;
    LatestJob job_;
};

} // namespace troupe
