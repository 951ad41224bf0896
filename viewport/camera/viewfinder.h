#pragma once

#include "core/stage/film.h"
#include "core/take/take.h"

namespace troupe {

/// Which of the named cameras a view goes with, if any, and what those cameras are.
class Viewfinder {
public:
    /// Call with the layout in force whenever that may be another, and with null when its take goes.
    void follow(const Layout* layout);
    /// Takes the place of the layout's cameras and cuts. Returns whether that changes anything.
    bool setFilm(const Film& film);
    [[nodiscard]] const Film& film() const { return edited_ ? *edited_ : recorded_; }

    /// Whether `lookThrough` would find a camera. An empty name stands for whichever the cuts give.
    [[nodiscard]] bool has(const std::string& name) const;
    void lookThrough(const std::string& name) { chosen_ = name; }
    void letGo() { chosen_.reset(); }

    [[nodiscard]] bool showsFilm() const { return chosen_ == ""; }
    /// Null for a free view.
    [[nodiscard]] const NamedCamera* cameraAt(Ticks time) const;

private:
    /// Only compared, to tell when to copy from it.
    const Layout* followed_ = nullptr;
    Film recorded_;
    std::optional<Film> edited_;
    std::optional<std::string> chosen_;
};

} // namespace troupe
