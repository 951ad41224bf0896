#pragma once

#include <QString>

#include <filesystem>

class QWidget;

namespace troupe {

struct WindowParts;

/// Asks where to save a report on a take's file or a study's folder, writes it in the background, and offers to open
/// it.
void offerReport(QWidget* parent, const std::filesystem::path& takeOrStudy, const QString& suggestedPath);

void addReport(const WindowParts& parts);

} // namespace troupe
