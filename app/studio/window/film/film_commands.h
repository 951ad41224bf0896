#pragma once

class QWidget;

namespace troupe {

struct WindowParts;

/// Adds Film… to the Results menu, and a film's progress to the status bar.
void addFilm(const WindowParts& parts);
/// A film would end with the window that ordered it.
bool isMakingFilm(const QWidget& window);

} // namespace troupe
