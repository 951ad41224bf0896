// The part of DiagramScene that adds, links and moves.
#include "core/authoring/diagram/diagram_layout.h"
#include "core/authoring/network/network_layout.h"
#include "editors/common/wording.h"
#include "editors/diagram/diagram_item.h"
#include "editors/diagram/diagram_scene.h"

namespace troupe {
namespace {

using namespace authoring;

PartId partOf(const CanvasNode& node) {
    return static_cast<const DiagramItem&>(node).part();
}

Point pointOf(QPointF point) {
    return {std::round(point.x()), std::round(point.y())};
}

/// Empty for a subtree, if there is no other tree.
std::string spellNode(const Script& script, const OpenedDiagram& tree, std::string_view form) {
    static const std::map<std::string_view, std::string> kLeaves{{"do", "do say \"Hello\""},
                                                                 {"check", "check chance(50%)"},
                                                                 {"wait until", "wait until now > 10 s"},
                                                                 {"wait", "wait 2 s"}};
    if (form != "subtree") {
        return kLeaves.contains(form) ? kLeaves.at(form) : std::string(form) + " { }";
    }
    Declarations others = script.all({kTreeKeyword});
    std::erase_if(others, [&](const Declared* each) {
        return each == tree.declared || mentions(*each->node, tree.declared->name());
    });
    std::ranges::stable_partition(others, [](const Declared* each) { return each->node->find("who") == nullptr; });
    return others.empty() ? std::string() : "subtree " + spellName(others.front()->name());
}

/// The likeliest way for a new transition to be set off.
std::string_view usualTransition(const OpenedDiagram& machine, PartId from) {
    const Node& state = *machine[from].node;
    if (state.text != "state") {
        return "go when";
    }
    return state.clause("do") != nullptr && state.clause("go done") == nullptr ? "go done" : "go after";
}

/// Lets the owner's children, and all below them, take their tidy places.
PartEdit unpinBelow(const OpenedDiagram& tree, const PartIds& owners) {
    Positions none;
    for (const PartId part : tree.all()) {
        if (std::ranges::any_of(owners, [&](PartId owner) { return part != owner && tree.isWithin(part, owner); })) {
            none.emplace_back(part, std::nullopt);
        }
    }
    return setPositions(tree, none);
}

} // namespace

void DiagramScene::keepPositions(const QString& run) {
    if (!diagram().isMachine()) {
        keepTreePositions(run);
    } else if (!session_.edit(tr("Move states"), {pinning()}, run)) {
        refresh();
    }
}

/// A node that is let go over a composite goes below that, and one that has passed a sibling changes places with it.
void DiagramScene::keepTreePositions(const QString& run) {
    const PartIds selected = selectedParts();
    if (const PartId node = selected.size() == 1 ? selected.front() : kWholeDiagram; node != kWholeDiagram) {
        const QPointF place = itemOf(node)->pos();
        Slot slot = slotBelow(diagram()[node].owner, place.x());
        for (const CanvasNode* other : canvasNodes()) {
            const bool adopts =
                isComposite(*diagram()[partOf(*other)].node) && !diagram().isWithin(partOf(*other), node);
            if (adopts && other->body().contains(place - other->pos())) {
                slot = {partOf(*other), diagram()[partOf(*other)].parts.size()};
            }
        }
        if (!movePart(diagram(), node, slot.owner, slot.place).edits.empty()) {
            moveNode(node, slot);
            return;
        }
    }
    Positions positions;
    for (const PartId part : std::ranges::count(selected, kWholeDiagram) > 0 ? PartIds() : diagram().all()) {
        if (itemOf(part)->isSelected() || (diagram()[part].position && goesWithSelection(*itemOf(part)))) {
            positions.emplace_back(part, pointOf(itemOf(part)->pos()));
        }
    }
    if (!session_.edit(tr("Move nodes"), {[&](const OpenedDiagram& tree) { return setPositions(tree, positions); }},
                       run)) {
        refresh();
    }
}

void DiagramScene::moveNode(PartId node, Slot slot) {
    // What is drawn from left to right has to be what runs in that order.
    const PartIds owners = diagram().isMachine() ? PartIds() : PartIds{slot.owner, diagram()[node].owner};
    if (!session_.edit(tr("Change the order"),
                       {[&](const OpenedDiagram& now) { return unpinBelow(now, owners); },
                        [&](const OpenedDiagram& now) { return movePart(now, node, slot.owner, slot.place); }})) {
        refresh();
    }
}

bool DiagramScene::canLink(const CanvasNode& from, const CanvasNode& to) const {
    return diagram().isMachine() ? !diagram()[partOf(to)].name().empty()
                                 : !diagram().isWithin(partOf(from), partOf(to));
}

void DiagramScene::link(const CanvasNode& from, const CanvasNode* to, QPointF point) {
    const PartId source = partOf(from);
    if (to != nullptr && !canLink(from, *to)) {
        emit session_.forms().refused(diagram().isMachine() ? tr("A transition has to lead to one state.")
                                                            : tr("A node cannot go below itself."));
    } else if (to != nullptr && diagram().isMachine()) {
        addTransition(source, partOf(*to));
    } else if (to != nullptr) {
        moveNode(partOf(*to), slotBelow(source, to->x()));
    } else if (from.body().contains(point - from.pos())) {
        if (diagram().isMachine() && canLink(from, from)) {
            addTransition(source, source);
        }
    } else if (!from.sceneBoundingRect().contains(point)) {
        diagram().isMachine() ? addState("state", point, source) : addTreeNode("do", slotBelow(source, point.x()));
    }
}

void DiagramScene::addNode(std::string_view form, std::optional<QPointF> place) {
    diagram().isMachine() ? addState(form, place) : addTreeNode(form, place ? slotAt(*place) : slotBySelection());
}

void DiagramScene::addTransition(PartId from, PartId to) {
    const std::string text =
        spellTransition(session_.forms().script(), usualTransition(diagram(), from), diagram()[to].name());
    session_.edit(tr("Add a transition"), {pinning(), [&](const OpenedDiagram& now) {
                                               return addPart(now, from, now[from].parts.size(), text);
                                           }});
}

void DiagramScene::addState(std::string_view form, std::optional<QPointF> place, PartId from) {
    if (const Node* any = diagram().declared->node->clause("anywhere"); any != nullptr && form == "anywhere") {
        session_.select(diagram().at(any->range.begin));
        return;
    }
    std::vector<Point> taken;
    std::vector<Point> rooms;
    for (const CanvasNode* node : canvasNodes()) {
        taken.push_back(pointOf(node->pos()));
        rooms.push_back({node->body().width(), node->body().height()});
    }
    constexpr Point kRoomWithArcs{420, 240};
    const Point position =
        place ? pointOf(*place) : freePlaceNear(pointOf(itemsBoundingRect().center()), kRoomWithArcs, taken, rooms);
    const std::string name = freshPartName(diagram(), "NewState");
    const std::string text = (form == "state" ? "state " + name : "from any state") + " {\n  at " +
                             formatPoint({std::round(position.x), std::round(position.y)}) + "\n}";
    std::vector<DiagramSession::Change> changes{pinning()};
    if (from.valid()) {
        changes.emplace_back([&](const OpenedDiagram& now) {
            return addPart(now, from, now[from].parts.size(),
                           spellTransition(session_.forms().script(), usualTransition(now, from), name));
        });
    }
    changes.emplace_back(
        [&](const OpenedDiagram& now) { return addPart(now, kWholeDiagram, now[kWholeDiagram].parts.size(), text); });
    if (session_.edit(tr("Add a state"), changes) && form == "state") {
        emit nodeAdded();
    }
}

void DiagramScene::addTreeNode(std::string_view form, Slot slot) {
    const std::string text = spellNode(session_.forms().script(), diagram(), form);
    if (text.empty()) {
        emit session_.forms().refused(
            tr("There is no other tree to follow. Make one with New, and set it to be for nobody."));
        return;
    }
    session_.edit(tr("Add a node"),
                  {[&](const OpenedDiagram& now) { return unpinBelow(now, {slot.owner}); },
                   [&](const OpenedDiagram& now) { return addPart(now, slot.owner, slot.place, text); }});
}

DiagramScene::Slot DiagramScene::slotBySelection() const {
    const PartId selected =
        diagram().isMachine() || !session_.selection().valid() ? kWholeDiagram : session_.selection();
    if (selected == kWholeDiagram || isComposite(*diagram()[selected].node)) {
        return {selected, diagram()[selected].parts.size()};
    }
    return {diagram()[selected].owner, diagram().placeOf(selected) + 1};
}

/// Below the composite that is there, beside the leaf that is there, or else below the nearest composite above.
DiagramScene::Slot DiagramScene::slotAt(QPointF point) const {
    if (const CanvasNode* under = nodeAt(point)) {
        const PartId part = partOf(*under);
        return isComposite(*diagram()[part].node) ? Slot{part, diagram()[part].parts.size()}
                                                  : slotBelow(diagram()[part].owner, point.x());
    }
    constexpr double kUsualDrop = 80;
    const PartId nearest = std::ranges::min(diagram().all(), {}, [&](PartId part) {
        const QPointF offset = point - itemOf(part)->pos() - QPointF(0, itemOf(part)->body().bottom());
        const bool couldOwn = isComposite(*diagram()[part].node) && offset.y() > 0;
        return couldOwn ? std::abs(offset.x()) + 4 * std::abs(offset.y() - kUsualDrop) : HUGE_VAL;
    });
    return slotBelow(nearest, point.x());
}

DiagramScene::Slot DiagramScene::slotBelow(PartId owner, double x) const {
    const PartIds& children = diagram()[owner].parts;
    const auto next = std::ranges::find_if(children, [&](PartId child) { return itemOf(child)->x() > x; });
    return {owner, static_cast<std::size_t>(next - children.begin())};
}

DiagramSession::Change DiagramScene::pinning() const {
    Positions positions;
    for (const PartId state : diagram().isMachine() ? diagram()[kWholeDiagram].parts : PartIds()) {
        positions.emplace_back(state, pointOf(itemOf(state)->pos()));
    }
    return [positions](const OpenedDiagram& machine) { return setPositions(machine, positions); };
}

void DiagramScene::tidy() {
    const std::vector<Point> places = tidyPositions(diagram(), sizes());
    Positions positions;
    for (const PartId state : diagram()[kWholeDiagram].parts) {
        positions.emplace_back(state, places[state.index()]);
    }
    session_.edit(tr("Tidy %1").arg(toQt(session_.handle().name)), {[&](const OpenedDiagram& now) {
                      return now.isMachine() ? setPositions(now, positions) : unpinBelow(now, {kWholeDiagram});
                  }});
}

} // namespace troupe
