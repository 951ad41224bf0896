#pragma once

#include <memory>

namespace troupe {

/// A value that is kept out of line, and is not made until it is first changed. It copies like any other, and its type
/// need be complete only where it is made, so the state of a feature costs nothing to those who do not use it.
template <typename Held>
class Boxed {
public:
    Boxed() = default;
    Boxed(const Boxed& other) : held_(other.held_ ? other.copy_(*other.held_) : nullptr), copy_(other.copy_) {}
    Boxed(Boxed&&) noexcept = default;
    Boxed& operator=(const Boxed& other) { return *this = Boxed(other); }
    Boxed& operator=(Boxed&&) noexcept = default;
    ~Boxed() = default;

    /// Null until it has been made.
    [[nodiscard]] const Held* find() const { return held_.get(); }
    [[nodiscard]] Held* find() { return held_.get(); }

    /// Makes it from the arguments if it is not there yet.
    template <typename... Arguments>
    Held& made(Arguments&&... arguments) {
        if (!held_) {
            held_ = std::make_shared<Held>(std::forward<Arguments>(arguments)...);
            copy_ = [](const Held& original) { return std::make_shared<Held>(original); };
        }
        return *held_;
    }

private:
    /// Never shared. Unlike a unique pointer, it can destroy a type that is not complete.
    std::shared_ptr<Held> held_;
    std::shared_ptr<Held> (*copy_)(const Held&) = nullptr;
};

} // namespace troupe
