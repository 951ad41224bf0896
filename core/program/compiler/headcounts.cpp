#include "core/program/compiler/headcounts.h"

#include "core/program/limit_messages.h"
#include "core/program/limits.h"

namespace troupe {

bool allowsHeadcount(Context& context, Origin origin, ThingKind kind, double count) {
    if (kind == ThingKind::Actor && count > kMostActors) {
        context.error(origin, messages::kTooManyActors(kMostActors));
        return false;
    }
    if (kind == ThingKind::Prop && count > kMostProps) {
        context.error(origin, messages::kTooManyProps(kMostProps));
        return false;
    }
    return true;
}

void checkHeadcounts(Context& context) {
    std::map<ThingKind, double> totals;
    for (Casting& casting : context.program.castings) {
        if (double& total = totals[casting.kind];
            allowsHeadcount(context, casting.origin, casting.kind, total + casting.count)) {
            total += casting.count;
        } else if (casting.members.valid()) {
            casting.count = 0;
        }
    }
}

bool checkMetricCounts(Context& context) {
    for (const Role& role : context.program.roles) {
        if (role.stored.size() + role.derived.size() > kMostMetrics) {
            const MetricId last = std::max(role.stored.empty() ? MetricId(0) : role.stored.back(),
                                           role.derived.empty() ? MetricId(0) : role.derived.back());
            const MetricSource& source = context.metricSources[last.index()];
            context.error({source.file, (*source.node)["name"].range},
                          messages::kTooManyMetrics(role.name, kMostMetrics));
            return false;
        }
    }
    return true;
}

} // namespace troupe
