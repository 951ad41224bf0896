#pragma once

#include "core/base/diagnostic.h"

#include <QStringList>

#include <functional>

class QWidget;

namespace troupe {

/// The first few, a line each, and how many more there are.
QString wordedFew(const Diagnostics& diagnostics);

void showError(QWidget* parent, const QString& heading, const QString& details);

/// What of a name can stand in that of a file.
QString asPartOfFileName(const std::string& name);

/// Empty if the user cancels. A name typed without an ending gets the one of the chosen filter.
QString askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion, const QStringList& filters);

/// Is told how far the work has got, from 0 to 1. Returns whether it should go on.
using ProgressSink = std::function<bool(double)>;

/// Does `work` on another thread, showing its progress if it takes a while. Unless the user cancels it, `done` is then
/// called on the window's thread, with what `work` threw or else an empty text.
void runInBackground(QWidget* parent, const QString& label, std::function<void(const ProgressSink&)> work,
                     std::function<void(const QString& problem)> done);

} // namespace troupe
