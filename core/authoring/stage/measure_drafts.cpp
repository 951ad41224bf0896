#include "core/authoring/stage/measure_drafts.h"

#include "core/authoring/clipping.h"
#include "core/authoring/commands/utterance.h"
#include "core/authoring/stage/stage_numbers.h"
#include "core/scenario/bundle.h"
#include "core/scenario/parser.h"
#include "core/stage/segment.h"

#include <algorithm>
#include <set>

namespace troupe::authoring {
namespace {

struct KindSpelling {
    /// What its measures are named after.
    const char* stem;
    /// What comes before its site.
    const char* opener;
};

KindSpelling spellingOf(MeasureKind kind) {
    constexpr auto kSpellings = std::to_array<KindSpelling>({{"Flow", "flow across "},
                                                             {"Density", "density in "},
                                                             {"Speed", "speed in "},
                                                             {"Queue", "queue at "},
                                                             {"Occupancy", "occupancy of "},
                                                             {"Travel", "travel time from "},
                                                             {"Lateness", "lateness"},
                                                             {"Clearing", "time to clear "},
                                                             {"Value", "value "}});
    return kSpellings.at(static_cast<std::size_t>(kind));
}

MeasureDraft numberedDraft(const Script& script, MeasureKind kind, const std::string& site) {
    return {kind, numberedName(script, spellingOf(kind).stem), spellingOf(kind).opener + site};
}

MeasureDraft draftAt(const Script& script, MeasureKind kind, const std::string& site) {
    return {kind, script.freshName(site + spellingOf(kind).stem), spellingOf(kind).opener + spellName(site)};
}

/// What the library calls the building and its alarm.
struct ClearingNames {
    std::string role;
    std::string cue;
};

const ClearingNames& clearingNames() {
    static const ClearingNames kNames = [] {
        const std::vector<BundledFile> files = bundledFiles();
        const auto file = std::ranges::find(files, "drafts/clearing.trp", &BundledFile::path);
        const SyntaxTree tree = parse({{}, std::string(file->text)});
        const Node& measure = tree.declarations.back();
        return ClearingNames{measure.clause("kind")->items("where").front().text,
                             (*measure.clause("since"))["offset"].text};
    }();
    return kNames;
}

/// A time to clear that counted from the start of the run would take in the time before the alarm.
MeasureDraft sinceAnyAlarm(const Script& script, MeasureDraft draft) {
    if (const Declared* alarm = script.find({"cue", clearingNames().cue});
        alarm != nullptr && alarm->home == Home::Scenario) {
        draft.clauses.append("  since ").append(alarm->name());
    }
    return draft;
}

MeasureDraft usualClearing(const Script& script) {
    const std::string& indoors = clearingNames().role;
    const auto isIndoors = [&](const Declared* place) { return script.isA(script.roleOf(*place), indoors); };
    const bool hasIndoors = std::ranges::any_of(script.all({"place"}), isIndoors);
    return sinceAnyAlarm(script, numberedDraft(script, MeasureKind::Clearing, hasIndoors ? indoors : "the stage"));
}

std::string onLevel(const std::string& level) {
    return level.empty() ? "" : " on " + spellName(level);
}

double sizeOf(const Piece& piece) {
    return piece.figures.empty() ? 0 : std::abs(signedArea(piece.figures.front().outline()));
}

bool isExit(const Script& script, const Piece& piece) {
    return script.isA(piece.role, "Exit");
}

/// By the corners of their bounds, so it errs on the side of yes.
bool mayCover(const Piece& outer, const Piece& inner) {
    const Box around = outer.bounds();
    const Box within = inner.bounds();
    return outer.level == inner.level && around.low.x <= within.low.x && around.low.y <= within.low.y &&
           around.high.x >= within.high.x && around.high.y >= within.high.y;
}

/// Places where people start come first and exits last, doors before stairs, and the larger before the smaller.
std::vector<const Piece*> byPromise(const Script& script, const std::vector<Piece>& pieces) {
    std::set<std::string> hosts;
    for (const Piece& piece : pieces) {
        hosts.insert(piece.kind == PieceKind::Crowd ? piece.host : std::string());
    }
    std::vector<const Piece*> sorted(pieces.size());
    std::ranges::transform(pieces, sorted.begin(), [](const Piece& each) { return &each; });
    std::ranges::stable_sort(sorted, std::greater(), [&](const Piece* each) {
        return std::tuple(!isExit(script, *each), hosts.contains(each->handle.name), each->kind == PieceKind::Door,
                          sizeOf(*each));
    });
    return sorted;
}

/// For a stage that has no piece to name.
MeasureDraft draftOverGround(const Script& script, MeasureKind kind, const std::vector<const Piece*>& pieces) {
    const auto ground = std::ranges::find_if(
        pieces, [](const Piece* each) { return each->kind == PieceKind::Ground && sizeOf(*each) > 1; });
    const Box box = ground == pieces.end() ? Box{{-5, -5}, {5, 5}} : (*ground)->bounds();
    const std::string level = ground == pieces.end() ? std::string() : (*ground)->level;
    if (kind == MeasureKind::Flow) {
        return drawnDraft(script, kind, {{box.centre().x, box.low.y}, {box.centre().x, box.high.y}}, level);
    }
    if (kind != MeasureKind::TravelTime) {
        return drawnDraft(script, kind, cornersOf(box), level);
    }
    const Point quarter{box.size().x / 4, box.size().y};
    return numberedDraft(script, kind,
                         spellOutline(cornersOf({box.low, box.low + quarter})) + onLevel(level) + " to " +
                             spellOutline(cornersOf({box.high - quarter, box.high})) + onLevel(level));
}

} // namespace

std::string MeasureDraft::block() const {
    // A typed expression may end in a comment.
    const bool needsLine = clauses.find('#') != std::string::npos;
    return " { " + clauses + (needsLine ? "\n}" : " }");
}

std::vector<MeasureDraft> draftsAt(const Script& script, const Piece& piece) {
    using enum MeasureKind;
    const auto at = [&](MeasureKind kind) { return draftAt(script, kind, piece.handle.name); };
    if (piece.kind == PieceKind::Door || piece.kind == PieceKind::Flight) {
        return {at(Flow)};
    }
    if (piece.kind == PieceKind::Place) {
        return {at(Density), at(Speed), at(Occupancy), sinceAnyAlarm(script, at(Clearing))};
    }
    if (piece.kind == PieceKind::Prop && script.isA(piece.role, "ServicePoint")) {
        return {at(Queue)};
    }
    return {};
}

std::vector<const Piece*> goalsFrom(const Script& script, const std::vector<Piece>& pieces, const Piece& start) {
    std::vector<const Piece*> goals;
    for (const Piece& piece : pieces) {
        if (start.kind == PieceKind::Place && piece.kind == PieceKind::Place && !mayCover(piece, start)) {
            goals.push_back(&piece);
        }
    }
    std::ranges::sort(goals, {},
                      [&](const Piece* each) { return std::pair(!isExit(script, *each), each->range.begin); });
    return goals;
}

MeasureDraft travelDraft(const Script& script, const Piece& start, const Piece& goal) {
    MeasureDraft draft = draftAt(script, MeasureKind::TravelTime, start.handle.name);
    draft.name = script.freshName(start.handle.name + "To" + goal.handle.name);
    draft.clauses += " to " + spellName(goal.handle.name);
    return draft;
}

MeasureDraft drawnDraft(const Script& script, MeasureKind kind, const std::vector<Point>& points,
                        const std::string& level) {
    MeasureDraft draft = numberedDraft(script, kind, spellOutline(points) + onLevel(level));
    if (kind == MeasureKind::Flow) {
        draft.clauses = "flow from " + spellSpot(points.front()) + " to " + spellSpot(points.back()) + onLevel(level);
    }
    return draft;
}

MeasureDraft expressionDraft(const Script& script, const std::string& expression, const std::string& self) {
    return {MeasureKind::Expression, script.freshName(nameFromWords(self + " " + expression)),
            (self.empty() ? "" : "of " + self + "  ") + "value " + expression};
}

MeasureDraft usualDraft(const Script& script, MeasureKind kind) {
    switch (kind) {
    case MeasureKind::Lateness: return numberedDraft(script, kind, {});
    case MeasureKind::Clearing: return usualClearing(script);
    case MeasureKind::Expression: return numberedDraft(script, kind, "number of Person where it.pace > 0.2 m/s");
    default: break;
    }
    const std::vector<Piece> pieces = piecesOf(script, nullptr);
    const std::vector<const Piece*> promising = byPromise(script, pieces);
    for (const Piece* piece : promising) {
        const std::vector<MeasureDraft> drafts = draftsAt(script, *piece);
        if (const auto goals =
                kind == MeasureKind::TravelTime ? goalsFrom(script, pieces, *piece) : std::vector<const Piece*>();
            !goals.empty()) {
            return travelDraft(script, *piece, *goals.front());
        }
        // One that has not been measured in this way yet.
        const auto found = std::ranges::find(drafts, kind, &MeasureDraft::kind);
        if (found != drafts.end() && found->name == piece->handle.name + spellingOf(kind).stem) {
            return *found;
        }
    }
    return kind == MeasureKind::Queue ? numberedDraft(script, kind, "ServicePoint")
                                      : draftOverGround(script, kind, promising);
}

} // namespace troupe::authoring
