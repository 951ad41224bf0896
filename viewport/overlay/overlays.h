#pragma once

#include "core/scenery/levels.h"
#include "viewport/overlay/annotations.h"

#include <QCoreApplication>
#include <QStringList>

#include <map>
#include <memory>

namespace troupe {

class Sightlines;

/// The moment that the overlays are drawn for.
struct OverlaidScene {
    const Take& take;
    double seconds;
    Cutaway stage;
    const Relief& relief;
    /// Of all who are shown, in order of id.
    std::span<const ActorPose> poses;
    const Projection& view;

    /// `metres`, or as much more as it takes to cover `pixels` there.
    [[nodiscard]] double atLeast(double metres, double pixels, Point3 where) const {
        return std::max(metres, pixels / view.scaleAt(where));
    }
};

/// The cone of vision as far as walls allow, and the range of hearing. `closely` also marks those who are seen.
void addSenses(const OverlaidScene& scene, const Sightlines& sightlines, const ActorPose& pose, bool closely,
               Annotations& made);

/// Adds the overlays to the pictures of a take, and remembers what is slow to work out.
class Overlays {
    Q_DECLARE_TR_FUNCTIONS(troupe::Overlays)

public:
    /// When there is another take, or more of it.
    void forgetTake() { ways_.reset(); }
    void forgetStage() { sightlines_.reset(); }

    /// Returns why something that was asked for shows nothing.
    QStringList add(const OverlaidScene& scene, const Emphasis& emphasis, Annotations& made);

private:
    /// Where some actors, or with none named all, are at even times from `from` on.
    struct Ways {
        double from = 0;
        std::vector<ActorId> actors;
        std::map<ActorId, std::vector<std::pair<double, Point3>>> points;
    };

    void readWays(const OverlaidScene& scene, const std::vector<ActorId>& actors);
    void addRoute(const OverlaidScene& scene, const ActorPose& pose, Annotations& made) const;

    std::shared_ptr<const Sightlines> sightlines_;
    std::optional<Ways> ways_;
};

} // namespace troupe
