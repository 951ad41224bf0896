// Where measures are taken.
#include "core/base/messages.h"
#include "core/program/compiler/constant_reader.h"
#include "core/program/compiler/declarations.h"
#include "core/program/compiler/measure_messages.h"
#include "core/program/compiler/measures.h"
#include "core/program/compiler/types.h"
#include "core/stage/region.h"

#include <algorithm>

namespace troupe {
namespace {

using AreasByLevel = std::map<Level, Area>;

/// For a casting of one thing, and a value without a condition.
bool isAmong(const Program& program, const Casting& casting, const Value& things) {
    const auto isInAny = [&](const std::vector<Value>& parts) {
        return std::ranges::any_of(parts, [&](const Value& part) { return isAmong(program, casting, part); });
    };
    if (const auto* list = std::get_if<ListId>(&things)) {
        return isInAny(program[*list]);
    }
    if (const auto* id = std::get_if<SetId>(&things)) {
        const Set& set = program[*id];
        return set.parts.empty() ? !set.cast.valid() && casting.role.valid() && program.isA(casting.role, set.role)
                                 : isInAny(set.parts);
    }
    return things == Value(ThingId{casting.firstSlot});
}

void addAreasOf(const Program& program, const Value& things, AreasByLevel& areas) {
    const auto add = [&](const auto& piece) { std::ranges::copy(piece.area, std::back_inserter(areas[piece.level])); };
    const Layout& layout = program.header.layout;
    for (const Casting& casting : program.castings) {
        if (casting.kind == ThingKind::Place && isAmong(program, casting, things)) {
            add(layout.places[casting.firstPiece]);
        } else if (casting.kind == ThingKind::Floor && isAmong(program, casting, things)) {
            for (const Ground& ground : layout.grounds) {
                if (ground.level == casting.level) {
                    add(ground);
                }
            }
        }
    }
}

bool namesOnlyGround(Context& context, FileId file, const Node& term) {
    const auto isIn = [&](NameSpace space) { return context.symbols.find(space, term.text, file) != nullptr; };
    return (term.kind == NodeKind::Name || term.kind == NodeKind::Text) && !isIn(NameSpace::Values) &&
           (isIn(NameSpace::Grounds) || isIn(NameSpace::Buildings));
}

class AreaReader {
public:
    AreaReader(Context& context, FileId file, const Node* level)
        : context_(context),
          program_(context.program),
          file_(file),
          levelName_(level),
          level_(readLevel(context, file, level)) {}

    void add(const Node& term) {
        if (namesOnlyGround(context_, file_, term)) {
            fail(term, messages::kMeasureInGround(term.text));
            return;
        }
        ExpressionCompiler expressions(context_, {file_});
        const Fragment fragment = expressions.compile(term, thingType(program_.core.place));
        const RoleId role = fragment.type.role;
        if (fragment.failed()) {
            failed_ = true;
        } else if (role.valid() && (program_.isA(role, program_.core.place) || role == program_.core.level)) {
            addThings(term, expressions.constantOf(fragment));
        } else if (fragment.type == kAreaType || fragment.type == kPointType.several()) {
            addDrawn(ConstantReader(context_, file_).area(term));
        } else {
            fail(term, messages::kMeasureNotAnArea(describeType(program_, fragment.type)));
        }
    }

    MeasuredAreaReading finish(const Node& first) && {
        if (levelName_ != nullptr && !hasDrawn_ && !failed_) {
            context_.warn({file_, levelName_->range}, messages::kMeasureNeedlessLevel());
        }
        for (const auto& [level, area] : areas_) {
            if (const Region region(area); !region.empty()) {
                reading_.area.parts.push_back({level, region.area()});
                reading_.squareMetres += region.squareMetres();
            }
        }
        // A place that has an error of its own has no area.
        if (reading_.area.parts.empty() && !failed_ && !hasErrors(context_.diagnostics)) {
            fail(first, messages::kMeasureEmptyArea());
        }
        return std::move(reading_);
    }

private:
    void fail(const Node& term, Message message) {
        context_.error({file_, term.range}, std::move(message));
        failed_ = true;
    }

    void addThings(const Node& term, const std::optional<Value>& things) {
        if (things && hasCondition(program_, *things)) {
            fail(term, messages::kMeasureChangingArea());
        } else if (things) {
            addAreasOf(program_, *things, areas_);
            reading_.names.push_back(messages::kVerbatim(spellingForPeople(context_, file_, term)));
        }
    }

    void addDrawn(const std::optional<Area>& area) {
        hasDrawn_ = true;
        if (!area) {
            return;
        }
        std::ranges::copy(*area, std::back_inserter(areas_[level_]));
        const Message name = messages::kMeasureDrawnArea(Quantity{Region(*area).squareMetres(), {.length = 2}},
                                                         boundsOf(*area).centre());
        reading_.names.push_back(
            levelName_ == nullptr ? name : messages::kMeasureOn(name, spellingForPeople(context_, file_, *levelName_)));
    }

    Context& context_;
    const Program& program_;
    FileId file_;
    const Node* levelName_;
    Level level_;
    AreasByLevel areas_;
    MeasuredAreaReading reading_;
    bool hasDrawn_ = false;
    bool failed_ = false;
};

/// Half way up, and drawn so that going up is going from left to right.
MeasuredLine lineAcross(const Flight& flight, const Layout& layout) {
    const Point middle = (flight.foot + flight.head) / 2;
    const Point run = flight.head - flight.foot;
    const Point half = length(run) > 0 ? Point{-run.y, run.x} * (flight.width.value / 2 / length(run)) : Point{};
    return {middle - half, middle + half, flight.level,
            (layout.elevationOf(flight.level) + layout.elevationOf(flight.upper)) / 2};
}

std::optional<MeasuredLine> readWay(Context& context, FileId file, const Node& name) {
    const Layout& layout = context.program.header.layout;
    const Declaration* door = context.symbols.find(NameSpace::Values, name.text, file, "door");
    const Declaration* flight = context.symbols.find(NameSpace::Flights, name.text, file);
    if (door != nullptr && flight != nullptr) {
        context.error({file, name.range}, messages::kMeasureTwoWays(name.text));
    } else if (door != nullptr) {
        context.refer(file, name, door->entry);
        const Door& piece = layout.doors[context.program.castings[door->index].firstPiece];
        return MeasuredLine{piece.from, piece.to, piece.level};
    } else if (flight != nullptr) {
        context.refer(file, name, flight->entry);
        return lineAcross(*std::ranges::find(layout.flights, name.text, &Flight::name), layout);
    } else if (context.symbols.find(NameSpace::Values, name.text, file) != nullptr) {
        context.error({file, name.range}, messages::kMeasureNotAWay(name.text));
    } else {
        std::vector<std::string> names = context.symbols.names(NameSpace::Values, "door");
        std::ranges::move(context.symbols.names(NameSpace::Flights), std::back_inserter(names));
        context.unknown(file, name, messages::kMeasureUnknownWay(name.text), names);
    }
    return std::nullopt;
}

std::optional<MeasuredLine> readDrawnLine(Context& context, FileId file, const Node& clause) {
    ConstantReader reader(context, file);
    const auto readEnd = [&](const Node& node) {
        return reader.point(node) ? reader.value(node, kPointType) : std::nullopt;
    };
    const std::optional<Value> from = readEnd(clause["from"]);
    const std::optional<Value> to = readEnd(clause["to"]);
    const Level named = readLevel(context, file, clause.find("level"));
    if (!from || !to) {
        return std::nullopt;
    }
    const Position first = std::get<Position>(*from);
    const Position second = std::get<Position>(*to);
    if (first.level != second.level) {
        context.error({file, clause.range}, messages::kMeasureLineOnTwoLevels());
    }
    return MeasuredLine{first.point, second.point, clause.find("level") == nullptr ? first.level : named};
}

} // namespace

bool hasCondition(const Program& program, const Value& things) {
    const auto* id = std::get_if<SetId>(&things);
    return id != nullptr &&
           (program[*id].condition.valid() ||
            std::ranges::any_of(program[*id].parts, [&](const Value& part) { return hasCondition(program, part); }));
}

MeasuredAreaReading readMeasuredArea(Context& context, FileId file, std::span<const Node> terms, const Node* level) {
    try {
        AreaReader reader(context, file, level);
        for (const Node& term : terms) {
            reader.add(term);
        }
        return std::move(reader).finish(terms.front());
    } catch (const Failure& failure) {
        context.error({file, terms.front().range}, failure.diagnostic().message);
        return {};
    }
}

bool coversAllOf(const MeasuredArea& outer, const MeasuredArea& inner) {
    return !inner.parts.empty() && std::ranges::all_of(inner.parts, [&](const MeasuredArea::Part& part) {
        const auto cover = std::ranges::find(outer.parts, part.level, &MeasuredArea::Part::level);
        return cover != outer.parts.end() && Region::ofValid(part.area).minus(Region::ofValid(cover->area)).empty();
    });
}

MeasuredLine readMeasuredLine(Context& context, FileId file, const Node& clause) {
    constexpr Metres kShortest{0.1};
    const Node* way = clause.find("way");
    const std::optional<MeasuredLine> line =
        way == nullptr ? readDrawnLine(context, file, clause) : readWay(context, file, *way);
    if (line && way == nullptr && distance(line->from, line->to) < kShortest * 0.999) {
        context.error({file, clause.range}, messages::kMeasureShortLine(kShortest));
    }
    return line.value_or(MeasuredLine{});
}

void addMeasureSites(const DeclaredMeasure& measure, Layout& layout) {
    const auto pieceOn = [&](Level level) { return StagePiece{measure.record.name, measure.record.declared, level}; };
    if (measure.record.kind == MeasureKind::Flow) {
        layout.measureSites.push_back({pieceOn(measure.line.level), {measure.line.from, measure.line.to}});
    }
    for (const MeasuredArea* area : {&measure.area, &measure.goal}) {
        std::ranges::transform(
            area->parts, std::back_inserter(layout.measureSites),
            [&](const MeasuredArea::Part& part) { return MeasureSite{pieceOn(part.level), {}, part.area}; });
    }
}

} // namespace troupe
