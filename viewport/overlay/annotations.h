#pragma once

#include "core/scenery/mesh/mesh.h"
#include "core/scenery/relief.h"
#include "core/take/take.h"
#include "viewport/camera/framing.h"
#include "viewport/overlay/overlay_choice.h"
#include "viewport/view_options.h"

namespace troupe {

inline constexpr Colour kAccentColour = rgb(0x45b5ff);
inline constexpr Colour kAlarmColour = rgb(0xf0524a);

/// What the user has asked to have pointed out.
struct Emphasis {
    ActorId selected;
    /// Whoever the camera is inside.
    ActorId hidden;
    /// The name of a piece of the stage.
    std::string piece;
    bool paths = true;
    bool labels = true;
    /// Selected along with `selected`.
    std::vector<ActorId> companions;
    OverlayChoice overlays;
    /// Whether those who are stuck are marked.
    bool standstills = true;
    /// Whether the lines and areas of measures are.
    bool measureSites = false;
};

/// A convex patch on the ground, running anticlockwise.
struct GroundMark {
    Ring outline;
    Colour colour;
    std::uint8_t alpha = 255;
    double height = 0;
};

/// In order of importance: where two would overlap, the later moves aside or is left out.
enum class CaptionKind : std::uint8_t { Selection, Stuck, Speech, Name, Place };

struct Caption {
    CaptionKind kind;
    /// The pixel that it points down at.
    Point anchor;
    std::string text;
    std::string detail;
    Colour colour;
    /// Speech fades as its time runs out.
    double opacity = 1;
};

/// A line over the picture, between two pixels.
struct OverlayStroke {
    enum class Tip : std::uint8_t { Arrow, Dot };

    Point from;
    Point to;
    Colour colour;
    Tip tip = Tip::Arrow;
};

/// How active one motor is, and how much say it has, from 0 to 1.
struct Gauge {
    std::string motor;
    double activation = 0;
    double share = 0;
};

/// An actor's gauges, to be shown beside a pixel.
struct GaugeCard {
    Point anchor;
    std::vector<Gauge> gauges;
    bool onTheLeft = false;
    std::string actor;
    /// The pixel on the actor to which a line leads.
    Point subject;
};

struct Annotations {
    std::vector<GroundMark> marks;
    std::vector<Caption> captions;
    std::vector<OverlayStroke> strokes;
    std::vector<GaugeCard> gaugeCards;
};

/// Works out what to point out in each picture of one take, and remembers what is slow to ask the take.
class Annotator {
public:
    explicit Annotator(const Take& take) : take_(&take) {}

    /// `poses` are those that are shown at that time, when the levels above `top` are cut away.
    Annotations annotate(double seconds, std::span<const ActorPose> poses, const Projection& view,
                         const Emphasis& emphasis, Level top = kEveryLevel, const Relief& relief = {});

private:
    class Sheet;

    struct Standstill {
        ActorId actor;
        Ticks since;
        Point point;
    };

    /// A few seconds of the take, with some before and after.
    struct Stretch {
        std::int64_t number = 0;
        std::vector<Event> speeches;
        std::vector<Standstill> standstills;
        ActorId walker;
        std::vector<ActorPose> path;
    };

    void readStretch(double seconds, ActorId walker);
    std::string doingOf(ActorId actor, Ticks time);
    void addPath(Sheet& sheet, const ActorPose& pose) const;
    void addSpeeches(Sheet& sheet, double seconds) const;
    void addStandstills(Sheet& sheet, Ticks time) const;
    void addNames(Sheet& sheet, ActorId selected) const;
    void addPieces(Sheet& sheet, const Emphasis& emphasis) const;
    static void addMeasureSites(Sheet& sheet, bool named);

    const Take* take_;
    std::optional<Stretch> stretch_;
    ActorId doer_;
    std::vector<Activity> activities_;
};

} // namespace troupe
