#pragma once

namespace troupe {

/// What is drawn of the workings of actors.
struct OverlayChoice {
    bool senses = false;
    bool routes = false;
    bool forces = false;
    bool activations = false;
    /// Otherwise they are drawn for those who are selected.
    bool everybody = false;

    [[nodiscard]] bool any() const { return senses || routes || forces || activations; }

    friend bool operator==(const OverlayChoice&, const OverlayChoice&) = default;
};

} // namespace troupe
