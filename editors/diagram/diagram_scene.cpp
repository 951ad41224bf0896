#include "editors/diagram/diagram_scene.h"

#include "core/authoring/diagram/diagram_layout.h"
#include "editors/common/theme.h"
#include "editors/common/wording.h"
#include "editors/diagram/diagram_item.h"
#include "editors/graph/arc_item.h"

namespace troupe {

using namespace authoring;
using Light = DiagramItem::Light;

QGraphicsItem* DiagramScene::Shown::selectable() const {
    return item != nullptr ? static_cast<QGraphicsItem*>(item) : arc;
}

DiagramScene::DiagramScene(DiagramSession& session, QObject* parent) : CanvasScene(parent), session_(session) {
    connect(&session, &DiagramSession::navigated, this, &QGraphicsScene::clearSelection);
    connect(&session, &DiagramSession::changed, this, &DiagramScene::refresh);
    connect(&session, &DiagramSession::selectionChanged, this, &DiagramScene::followSelection);
    connect(&session.forms(), &FormSession::checked, this, &DiagramScene::showProblems);
}

PartIds DiagramScene::selectedParts() const {
    PartIds parts;
    for (std::size_t index = 0; index < shown_.size(); ++index) {
        if (const QGraphicsItem* item = shown_[index].selectable(); item != nullptr && item->isSelected()) {
            parts.emplace_back(index);
        }
    }
    return parts;
}

void DiagramScene::showTraces(std::vector<DiagramTrace> traces) {
    traces_ = std::move(traces);
    showLights();
}

CanvasNode* DiagramScene::currentNode() const {
    return session_.selection().valid() ? itemOf(session_.selection()) : nullptr;
}

void DiagramScene::announceSelection() {
    if (const PartIds parts = selectedParts(); std::ranges::count(parts, session_.selection()) == 0) {
        session_.select(parts.empty() ? PartId() : parts.front());
    }
    update();
}

void DiagramScene::refresh() {
    emit aboutToRefresh();
    std::vector<std::string> selected;
    std::ranges::transform(selectedParts(), std::back_inserter(selected),
                           [this](PartId part) { return shown_[part.index()].key; });
    const std::size_t count = shown_.size();
    const std::vector<Shown> old = std::exchange(shown_, std::vector<Shown>(diagram().parts.size()));
    std::ranges::for_each(old, [](const Shown& each) { delete each.arc; });
    std::ranges::for_each(old, [](const Shown& each) { delete each.item; });
    if (!session_.isOpen()) {
        return;
    }
    addItems();
    addArcs();
    // Nodes without names are known by their order, so after most edits their keys say nothing of which they were.
    for (const Shown& each : shown_) {
        if (each.selectable() != nullptr && count == shown_.size() && selected.size() > 1) {
            each.selectable()->setSelected(std::ranges::count(selected, each.key) > 0);
        }
    }
    showProblems();
    followSelection();
}

bool DiagramScene::goesWithSelection(const CanvasNode& node) const {
    const PartId part = static_cast<const DiagramItem&>(node).part();
    const PartId owner = diagram()[part].owner;
    return node.isSelected() || (owner.valid() && itemOf(owner) != nullptr && goesWithSelection(*itemOf(owner)));
}

std::vector<Point> DiagramScene::sizes() const {
    std::vector<Point> all;
    std::ranges::transform(shown_, std::back_inserter(all), [](const Shown& each) {
        return each.item == nullptr ? Point() : Point{each.item->body().width(), each.item->body().height()};
    });
    return all;
}

void DiagramScene::addItems() {
    for (const PartId part : diagram().all()) {
        const OpenedPart& opened = diagram()[part];
        shown_[part.index()].key = opened.key;
        if (isTransition(*opened.node) || opened.node->text == kMachineKeyword) {
            continue;
        }
        const bool isRanked =
            !diagram().isMachine() && opened.owner.valid() && diagram()[opened.owner].parts.size() > 1;
        shown_[part.index()].item =
            new DiagramItem(part, DiagramWords::faceOf(diagram(), part), isRanked ? diagram().placeOf(part) + 1 : 0);
        addItem(itemOf(part));
    }
    const std::vector<Point> places = shownPositions(diagram(), sizes());
    for (const Shown& each : shown_) {
        constexpr double kFurthest = 1e6;
        if (each.item != nullptr) {
            const Point place = places[each.item->part().index()];
            each.item->setPos(std::clamp(place.x, -kFurthest, kFurthest), std::clamp(place.y, -kFurthest, kFurthest));
        }
    }
}

void DiagramScene::addArcs() {
    const std::vector<CanvasNode*> obstacles = canvasNodes();
    for (const PartId part : diagram().all()) {
        const PartId owner = diagram()[part].owner;
        ArcItem*& arc = shown_[part.index()].arc;
        if (const PartId target = diagram().targetOf(part); target.valid()) {
            const bool isFromAny = diagram()[owner].name().empty();
            arc = new ArcItem(*itemOf(owner), itemOf(target),
                              isFromAny ? ArcItem::Style::DashedArrow : ArcItem::Style::Arrow, leanOf(part));
            arc->setLabel(DiagramWords::causeOf(diagram(), part));
        } else if (!diagram().isMachine() && owner.valid()) {
            arc = new ArcItem(*itemOf(owner), itemOf(part), ArcItem::Style::Branch);
        } else {
            continue;
        }
        addItem(arc);
        arc->route(obstacles);
    }
}

/// Transitions between the same two states fan out, each way to its own side.
double DiagramScene::leanOf(PartId transition) const {
    constexpr double kPitch = 40;
    const PartId from = diagram()[transition].owner;
    const PartId to = diagram().targetOf(transition);
    const auto leadsTo = [this](PartId target) {
        return [this, target](PartId each) { return diagram().targetOf(each) == target; };
    };
    const auto earlier =
        std::ranges::count_if(std::span(diagram()[from].parts).first(diagram().placeOf(transition)), leadsTo(to));
    const bool hasWayBack = from != to && std::ranges::any_of(diagram()[to].parts, leadsTo(from));
    const double lean = kPitch * (static_cast<double>(earlier) + (hasWayBack ? 0.6 : 0));
    return from == to ? lean : -lean;
}

void DiagramScene::showProblems() {
    std::map<DiagramItem*, Diagnostic> worst;
    faulty_.clear();
    for (const Diagnostic& each : session_.forms().findingsIn(session_.handle()).value_or(Diagnostics())) {
        const PartId part = diagram().at(each.location.range.begin);
        if (!part.valid()) {
            continue;
        }
        const bool isOnArc = isTransition(*diagram()[part].node);
        Diagnostic& shown = worst.try_emplace(itemOf(isOnArc ? diagram()[part].owner : part), each).first->second;
        shown = each.severity > shown.severity ? each : shown;
        if (isOnArc) {
            faulty_.push_back(part);
        }
    }
    for (const Shown& each : shown_) {
        const auto found = worst.find(each.item);
        if (each.item != nullptr) {
            found == worst.end() ? each.item->showProblem({}, {})
                                 : each.item->showProblem(asSentence(found->second.message), found->second.severity);
        }
    }
    showLights();
}

void DiagramScene::showLights() {
    std::map<std::string_view, Light> lights;
    // A subtree may be in use twice, and then what is active counts.
    for (const auto& [keys, light] : {std::pair(&DiagramTrace::failed, Light::Failed),
                                      {&DiagramTrace::succeeded, Light::Succeeded},
                                      {&DiagramTrace::active, Light::Active}}) {
        for (const DiagramTrace& trace : traces_) {
            std::ranges::for_each(trace.*keys, [&, lit = light](const std::string& key) { lights[key] = lit; });
        }
    }
    for (const PartId part : diagram().all()) {
        const Shown& each = shown_[part.index()];
        const Light light = lights[each.key];
        if (each.item != nullptr) {
            each.item->setLight(light);
        }
        if (each.arc != nullptr) {
            const bool isLit = light == (diagram().isMachine() ? Light::Succeeded : Light::Active);
            each.arc->setTint(std::ranges::count(faulty_, part) > 0 ? theme::colours().red
                                                                    : (isLit ? theme::colours().amber : QColor()));
        }
        if (light == Light::Active && diagram()[part].owner == kWholeDiagram && itemOf(kWholeDiagram) != nullptr) {
            itemOf(kWholeDiagram)->setLight(light);
        }
    }
}

void DiagramScene::followSelection() {
    const PartId part = session_.selection();
    QGraphicsItem* item = part.valid() ? shown_[part.index()].selectable() : nullptr;
    if (item == nullptr || !item->isSelected()) {
        clearSelection();
    }
    if (item != nullptr) {
        item->setSelected(true);
    }
    update();
}

} // namespace troupe
