#pragma once

#include <QString>

class QWidget;

namespace troupe {

struct ReportOptions;
struct WindowParts;

/// Asks where to save a report on a study's folder, writes it in the background, and offers to open it.
void offerStudyReport(QWidget* parent, const QString& folder, const ReportOptions& options);

void addReport(const WindowParts& parts);

} // namespace troupe
