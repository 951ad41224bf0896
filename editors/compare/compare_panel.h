#pragma once

#include "core/authoring/directing/take_difference.h"
#include "editors/common/latest_job.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace troupe {

class HeldTake;
struct Workspace;

/// What differs between the held take and the one on show: the edits between them, and who parts when.
class ComparePanel : public QWidget {
    Q_OBJECT

public:
    ComparePanel(Workspace& workspace, HeldTake& held, QWidget* parent = nullptr);

signals:
    void actorActivated(troupe::ActorId actor);
    void openRequested(const troupe::authoring::Handle& declaration);

private:
    struct Difference {
        std::vector<authoring::Alteration> alterations;
        std::vector<authoring::Parting> partings;
        QString failure;
    };

    void showEvent(QShowEvent* event) override;
    void compare();
    void display();
    void goTo(const QTreeWidgetItem* item);
    [[nodiscard]] static QString describe(const authoring::Alteration& alteration);

    Workspace& workspace_;
    HeldTake& held_;
    QLabel* summary_;
    QTreeWidget* list_;
    QPushButton* back_;
    /// The two that `difference_` is of, or will be.
    std::pair<std::weak_ptr<const Take>, std::weak_ptr<const Take>> compared_;
    std::optional<Difference> difference_;
    LatestJob job_;
};

} // namespace troupe
