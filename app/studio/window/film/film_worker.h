#pragma once

namespace troupe {

/// The studio has its films drawn by a second process of its own program. One frame can take seconds, Qt 3D draws only
/// on the window's thread, and a driver that crashes then costs no unsaved work. `FilmJob` is the other end.
bool isFilmWorker(int argc, char** argv);
/// Returns the exit status. It makes its own application object.
int runFilmWorker(int argc, char** argv);

} // namespace troupe
