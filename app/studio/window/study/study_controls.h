#pragma once

#include <QString>

class QLabel;
class QTabBar;
class QWidget;

// The small parts that the pages of the study dialog share.

namespace troupe {

/// Names a control for tests and for screen readers, and gives it its tooltip.
void introduce(QWidget& control, const QString& objectName, const QString& name, const QString& tip);
/// Draws a red edge round a field while it holds a mistake.
void markMistaken(QWidget& field, bool isMistaken);

/// Wrapped plain text under a field, which is hidden while it is empty.
QLabel* makeRemark(const QString& objectName);
void remark(QLabel& label, const QString& text);
void complain(QLabel& label, const QString& text);

/// The bar at the foot of a page, with an empty row for its layout.
QWidget* makeStudyFooter();
QTabBar* makeStudyTabs(const QString& objectName, const QString& name, const QStringList& tabs);

} // namespace troupe
