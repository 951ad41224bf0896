#include "core/authoring/actors/need_curve.h"

#include <algorithm>

namespace troupe::authoring {
namespace {

double middleOf(Span span) {
    return (span.low + span.high) / 2;
}

std::optional<Span> spanOf(const Declared& need, std::string_view clause, std::string_view slot, double usual) {
    const Node* found = need.node->clause(clause);
    return found == nullptr ? Span{usual, usual} : Spread::read(need.spelling((*found)[slot])).likely();
}

} // namespace

std::optional<NeedCurve> NeedCurve::of(const Declared& need) {
    const NeedCurve usual;
    const std::optional<Span> amount = spanOf(need, "rises", "amount", 0);
    const std::optional<Span> time = spanOf(need, "rises", "time", 0);
    const std::optional<Span> starting = spanOf(need, "starts", "value", 0);
    const std::optional<Span> noticed = spanOf(need, "felt", "value", usual.felt);
    const std::optional<Span> pressing = spanOf(need, "urgent", "value", usual.urgent);
    if (!amount || !time || !starting || !noticed || !pressing || amount->low <= 0 || time->low <= 0) {
        return std::nullopt;
    }
    return NeedCurve{{std::clamp(starting->low, 0.0, 1.0), std::clamp(starting->high, 0.0, 1.0)},
                     {time->low / amount->high, time->high / amount->low},
                     middleOf(*noticed),
                     middleOf(*pressing)};
}

double NeedCurve::secondsUntil(double level) const {
    return std::max(level - middleOf(start), 0.0) * middleOf(filling);
}

} // namespace troupe::authoring
