#include "viewport/camera/viewfinder.h"

#include <utility>

namespace troupe {

void Viewfinder::follow(const Layout* layout) {
    if (std::exchange(followed_, layout) != layout) {
        recorded_ = layout != nullptr ? Film{layout->cameras, layout->cuts} : Film();
    }
}

bool Viewfinder::setFilm(const Film& film) {
    return std::exchange(edited_, film) != film;
}

bool Viewfinder::has(const std::string& name) const {
    return name.empty() ? !film().cameras.empty() : film().find(name) != nullptr;
}

const NamedCamera* Viewfinder::cameraAt(Ticks time) const {
    if (!chosen_) {
        return nullptr;
    }
    return showsFilm() ? film().cameraAt(time) : film().find(*chosen_);
}

} // namespace troupe
