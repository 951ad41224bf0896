#include "editors/stage/stage_commands.h"

#include "core/authoring/actors/profile.h"
#include "core/authoring/clipping.h"
#include "core/authoring/fields.h"
#include "core/authoring/stage/stage_numbers.h"
#include "editors/common/wording.h"
#include "editors/forms/declaration_commands.h"
#include "editors/stage/snapping.h"

#include <QClipboard>
#include <QGuiApplication>

namespace troupe {
namespace {

using namespace authoring;

constexpr Metres kStoreyHeight{3.2};

Pieces among(const std::vector<Piece>& all, const StageBoard::Handles& handles) {
    Pieces found;
    for (const Piece& piece : all) {
        if (std::ranges::count(handles, piece.handle) > 0) {
            found.push_back(&piece);
        }
    }
    return found;
}

std::string onClause(const std::string& level) {
    return level.empty() ? "" : "on " + spellName(level) + "  ";
}

/// Stencils add to the name, so it must be a plain word.
std::string stemFor(const Stencil& stencil, const std::string& role) {
    return !stencil.name.empty() ? stencil.name : spellName(role) == role ? role : "Thing";
}

/// Its level stands after `on`, or in its points.
TextEdits moveCastingToLevel(const Script& script, const Piece& piece, const std::string& level) {
    const Field on{piece.handle, "", "carrier"};
    const Node* carrier = nodeOf(script, on);
    const bool saysOn = carrier != nullptr && isName(*carrier) && script.find({"level", carrier->text}) != nullptr;
    TextEdits edits = saysOn ? setField(script, on, level.empty() ? "" : spellName(level)) : TextEdits();
    const Figure& figure = piece.figures.front();
    for (std::size_t index = 0; index < figure.nodes.size(); ++index) {
        const Node& point = *figure.nodes[index];
        if (!saysOn || (point.kind == NodeKind::Tuple && point.children.size() == 3)) {
            edits.push_back(replacing(script.tree(), point.range, spellSpot(figure.points[index], level)));
        }
    }
    return edits;
}

TextEdits moveToLevel(const Script& script, const Piece& piece, const std::string& level) {
    if (piece.level == level || piece.computed || piece.figures.empty()) {
        return {};
    }
    TextEdits edits;
    switch (piece.kind) {
    case PieceKind::Road:
    case PieceKind::Crossing:
    case PieceKind::Flight:
    case PieceKind::Camera: return edits;
    case PieceKind::Measure:
        return nodeOf(script, {piece.handle, "kind", "to"}) != nullptr && piece.figures.front().isArea()
                   ? edits
                   : setField(script, {piece.handle, "kind", "level"}, level.empty() ? "" : spellName(level));
    case PieceKind::Prop:
    case PieceKind::Actor:
    case PieceKind::Crowd: return moveCastingToLevel(script, piece, level);
    default: return setField(script, {piece.handle, "level", "value"}, level.empty() ? "" : spellName(level));
    }
}

} // namespace

StageBoard::Handles handlesOf(const Pieces& pieces) {
    StageBoard::Handles handles;
    std::ranges::transform(pieces, std::back_inserter(handles), &Piece::handle);
    return handles;
}

Pieces addressesOf(const std::vector<Piece>& pieces) {
    Pieces addresses;
    std::ranges::transform(pieces, std::back_inserter(addresses), [](const Piece& each) { return &each; });
    return addresses;
}

Box boundsOf(const Pieces& pieces) {
    Box box;
    for (const Piece* piece : pieces) {
        if (const Box own = piece->bounds(); !own.empty()) {
            box.include(own.low);
            box.include(own.high);
        }
    }
    return box;
}

Stencil::Fillings StageCommands::fillingsFor(const Stencil& stencil, const std::string& role) const {
    const Script& script = board_.script();
    const Declared* declared = script.find({"role", role});
    // A routine here would hide the one that the author is going to give a role of their own.
    const bool isIdle = declared != nullptr && declared->home != Home::Scenario &&
                        std::ranges::none_of(script.lineage(*declared), [](const Declared* each) {
                            return each->node->clause("routine") != nullptr;
                        });
    return {{"name", numberedName(script, stemFor(stencil, role))},
            {"role", spellName(role)},
            {"on", onClause(board_.level().name)},
            {"routine", isIdle ? stencil.routine : ""}};
}

void StageCommands::add(const std::string& text, const std::string& name) const {
    Pasted pasted;
    board_.session().change(tr("Add %1").arg(toQt(name)), {[&](const Script& script) {
                                pasted = authoring::paste(script, text);
                                return pasted.edits;
                            }});
    std::erase_if(pasted.declarations, [&](const Handle& each) { return each.name != name; });
    board_.select(pasted.declarations);
}

void StageCommands::addQueueLine(const std::string& text, const std::string& name, const Handle& prop) const {
    board_.session().change(
        tr("Add %1").arg(toQt(name)),
        {[&](const Script& script) { return authoring::paste(script, text).edits; },
         [&](const Script& script) { return setStartingValue(script, *script.find(prop), "line", name); }});
    board_.select({{"path", name}});
}

std::pair<std::string, std::string> StageCommands::spellNewLevel() const {
    const Stencil stencil = Stencil::named("level");
    Stencil::Fillings fillings = fillingsFor(stencil, {});
    fillings["height"] = spellRounded((board_.levels().back().elevation + kStoreyHeight).value) + " m";
    fillings["on"] = onClause(fillings["name"]);
    std::string text = filled(stencil.text, fillings);
    Area indoors;
    for (const Piece& piece : board_.pieces()) {
        if (piece.kind == PieceKind::Ground && piece.surface == Surface::Floor && board_.shows(piece)) {
            std::ranges::move(piece.area(), std::back_inserter(indoors));
        }
    }
    if (!indoors.empty()) {
        fillings["area"] = spellAreaClauses(indoors);
        text += "\n" + filled(Stencil::named("floor").text, fillings);
    }
    return {text, fillings["name"]};
}

void StageCommands::addLevel() const {
    const auto [text, name] = spellNewLevel();
    add(text, name);
    board_.setLevel(name);
}

void StageCommands::apply(const QString& description, const Pieces& before, const std::vector<Piece>& after,
                          const QString& run) const {
    if (TextEdits edits = rewrite(board_.script(), before, after); !edits.empty()) {
        board_.session().change(description.arg(namesOf(board_.selection())), {[&](const Script&) { return edits; }},
                                run);
    }
}

void StageCommands::shiftSelection(Point offset, const QString& run) const {
    const Pieces pieces = board_.selectedWithAttached();
    apply(tr("Move %1"), pieces, reshaped(pieces, shifting(offset)), run);
}

void StageCommands::turnSelection(Radians angle) const {
    const Pieces pieces = board_.selectedWithAttached();
    apply(tr("Turn %1"), pieces, reshaped(pieces, turning(boundsOf(pieces).centre(), angle)));
}

void StageCommands::stretchSelection(Point size) const {
    const Pieces pieces = board_.selectedWithAttached();
    const Box from = boundsOf(pieces);
    std::vector<Piece> after = reshaped(pieces, stretching(from, {from.low, from.low + size}));
    for (Piece& piece : after) {
        const double factor = size.x != from.size().x ? size.x / from.size().x : size.y / from.size().y;
        piece.width = piece.kind == PieceKind::Picture ? piece.width * factor : piece.width;
        for (Figure& figure : piece.figures) {
            figure.radius = figure.radius * factor;
        }
    }
    apply(tr("Resize %1"), pieces, after);
}

void StageCommands::setSpan(const Piece& piece, Metres span) const {
    Piece after = piece;
    std::vector<Point>& ends = after.figures.front().points;
    const Point way = direction(headingOf(ends[1] - ends[0])) * span.value;
    ends[0] = piece.kind == PieceKind::Door ? (ends[0] + ends[1] - way) / 2 : ends[0];
    ends[1] = ends[0] + way;
    apply(tr("Resize %1"), {&piece}, {after});
}

void StageCommands::scalePicture(const Piece& picture, Point pivot, double factor) const {
    Pieces before{&picture};
    std::vector<Piece> after = reshaped(before, {[=](Point point) { return pivot + (point - pivot) * factor; }});
    after.front().width = picture.width * factor;
    after.front().depth = picture.depth * factor;
    const Piece& ground = board_.pieces().front();
    if (board_.pieces().size() == 2 && ground.kind == PieceKind::Ground && ground.figures.size() == 1) {
        constexpr Point kMargin{4, 4};
        const Box paper = after.front().bounds();
        before.push_back(&ground);
        after.push_back(reshaped({&ground}, stretching(ground.bounds(), {onGrid(paper.low - kMargin, {1}),
                                                                         onGrid(paper.high + kMargin, {1})}))
                            .front());
    }
    apply(tr("Scale %1"), before, after);
}

StageBoard::Handles StageCommands::selectionWithAttached() const {
    const Pieces pieces = board_.selectedWithAttached();
    return pieces.empty() ? board_.selection() : handlesOf(pieces);
}

void StageCommands::copy() const {
    if (!board_.selection().empty()) {
        QGuiApplication::clipboard()->setText(toQt(clip(board_.script(), selectionWithAttached())));
    }
}

void StageCommands::paste(std::optional<Point> where, Metres grid) const {
    insert(tr("Paste"), QGuiApplication::clipboard()->text().toStdString(),
           [&](const Box& box) { return where ? onGrid(*where - box.centre(), grid) : Point{}; });
}

void StageCommands::duplicate(Point offset) const {
    insert(tr("Duplicate %1").arg(namesOf(board_.selection())), clip(board_.script(), selectionWithAttached()),
           [&](const Box&) { return offset; });
}

void StageCommands::insert(const QString& description, const std::string& text,
                           const std::function<Point(const Box&)>& offsetFor) const {
    const Pasted pasted = authoring::paste(board_.script(), text);
    if (pasted.edits.empty()) {
        return;
    }
    bool changesLevel = false;
    const auto shift = [&](const Script& script) {
        const std::vector<Piece> all = piecesOf(script, nullptr);
        const Pieces copies = among(all, pasted.declarations);
        changesLevel =
            std::ranges::none_of(copies, [this](const Piece* each) { return each->isOn(board_.level().name); });
        const Box box = boundsOf(copies);
        return box.empty() ? TextEdits() : rewrite(script, copies, reshaped(copies, shifting(offsetFor(box))));
    };
    const auto lift = [&](const Script& script) {
        const std::vector<Piece> all = changesLevel ? piecesOf(script, nullptr) : std::vector<Piece>();
        TextEdits edits;
        for (const Piece* piece : among(all, pasted.declarations)) {
            std::ranges::move(moveToLevel(script, *piece, board_.level().name), std::back_inserter(edits));
        }
        return edits;
    };
    board_.session().change(description, {[&](const Script&) { return pasted.edits; }, shift, lift});
    board_.select(handlesOf(among(board_.pieces(), pasted.declarations)));
}

} // namespace troupe
