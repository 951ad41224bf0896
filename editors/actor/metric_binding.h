#pragma once

#include "core/authoring/actors/spread.h"
#include "editors/actor/actor_page.h"

namespace troupe {

/// The starting value of one metric, across all the subjects of a page.
struct MetricBinding {
    ActorPage page;
    std::string metric;
    authoring::Sort sort;

    /// One for each subject.
    [[nodiscard]] std::vector<authoring::StartingValue> values() const;
    [[nodiscard]] std::vector<authoring::Spread> spreads() const;
    /// Nothing if the subjects differ.
    [[nodiscard]] std::optional<authoring::Spread> common() const;
    /// Whether any subject gives the value itself.
    [[nodiscard]] bool overridden() const;
    [[nodiscard]] authoring::Span span() const;

    void set(const std::string& text, const QString& run = {}) const;
    /// Each subject keeps about the value that it has.
    void setForm(authoring::Spread::Form form) const;
    void reset() const;

private:
    /// The plain value that the metric was declared with, or else an example.
    [[nodiscard]] authoring::Spread usual() const;
};

/// Sliders and fields for a number, swatches for a colour, or buttons for a word, as suits the form that is shown.
QWidget* makeSpreadControls(const MetricBinding& binding, authoring::Spread::Form form);
/// The name, where the value comes from, and controls for it.
QWidget* makeMetricRow(const MetricBinding& binding);

} // namespace troupe
