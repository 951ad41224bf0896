#pragma once

#include "core/scenario/syntax.h"

#include <optional>

namespace troupe::authoring {

/// A number in the unit that the author wrote it in.
struct Amount {
    double number = 0;
    /// With any space before it.
    std::string unit;
    /// One of the unit.
    Quantity size{1};

    /// Nothing unless the text is one number, with or without a sign and a unit.
    static std::optional<Amount> read(std::string_view text);

    [[nodiscard]] double inBaseUnits() const { return number * size.value; }
    /// In the same unit, rounded to a power of ten of it that is no coarser than `precision` base units.
    [[nodiscard]] Amount movedTo(double baseUnits, double precision) const;
    [[nodiscard]] std::string text() const;
};

/// In base units.
struct Span {
    double low = 0;
    double high = 1;
};

/// How a starting value is drawn.
struct Spread {
    enum class Form : std::uint8_t { Fixed, Range, Normal, OneOf, Formula };

    Form form = Form::Formula;
    /// As they are spelled: the value; the ends; the mean and the deviation; the items; or the whole formula.
    std::vector<std::string> values;
    /// Of a bell curve within `clamp`, the bounds as they are spelled: "0, 1".
    std::string bounds;

    static Spread read(std::string_view text);

    friend bool operator==(const Spread&, const Spread&) = default;

    [[nodiscard]] std::string text() const;
    /// None unless all values are numbers.
    [[nodiscard]] std::vector<Amount> amounts() const;
    /// From the least that is likely to the most. Nothing unless it has amounts.
    [[nodiscard]] std::optional<Span> likely() const;
    /// About the same values, drawn another way. `breadth`, in base units, is the width that a single number is given.
    [[nodiscard]] Spread as(Form other, double breadth) const;
    /// With one value changed. The ends of a range do not cross.
    [[nodiscard]] Spread with(std::size_t index, const Amount& amount) const;
};

/// A bare number that is typed over "5 min" is in minutes too. Any other text stays as it is.
std::string withUnitOf(std::string_view earlier, const std::string& typed);

/// For a slider: wide enough for the values, and for whatever is usual for a metric of that name.
Span spanFor(std::string_view metric, const std::vector<Spread>& spreads);

} // namespace troupe::authoring
