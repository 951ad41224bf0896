#include "editors/diagram/diagram_words.h"

#include "editors/common/library_words.h"
#include "editors/common/theme.h"
#include "editors/common/wording.h"

namespace troupe {
namespace {

using namespace authoring;

/// On one line, and cut short if it is long. Empty if the slot is.
QString textIn(const Declared& diagram, const Node* slot) {
    constexpr qsizetype kLongest = 70;
    const QString text = slot == nullptr ? QString() : toQt(diagram.spelling(*slot)).simplified();
    return text.size() > kLongest ? text.left(kLongest - 1) + "…" : text;
}

/// Steps each get a line.
QString firstSlotOf(const Declared& diagram, const Node& clause) {
    constexpr std::size_t kMostSteps = 4;
    if (clause.children.empty() || clause.children.front().slot != "steps") {
        return textIn(diagram, clause.children.empty() ? nullptr : &clause.children.front());
    }
    const Node& run = clause.children.front();
    const bool isInBraces = run.children.size() == 1 && run.children.front().kind == NodeKind::Sequence;
    const std::vector<Node>& steps = (isInBraces ? run.children.front() : run).children;
    QStringList lines;
    for (std::size_t index = 0; index < std::min(steps.size(), kMostSteps + 1); ++index) {
        lines << (index < kMostSteps ? textIn(diagram, &steps[index]) : "…");
    }
    return lines.join('\n');
}

} // namespace

const DiagramWords::Row& DiagramWords::rowOf(std::string_view form) {
    // clang-format off
    static constexpr auto kRows = std::to_array<Row>({
        {"machine", "", QT_TR_NOOP("State machine"), QT_TR_NOOP("The actor is in one state at a time, and passes to another when something happens.")},
        {"tree", "", QT_TR_NOOP("Behaviour tree"), QT_TR_NOOP("It takes the nodes below it in order, and then starts over.")},
        {"state", "", QT_TR_NOOP("State"), QT_TR_NOOP("Something that the actor does until a transition leads on.")},
        {"anywhere", "∗", QT_TR_NOOP("Any state"), QT_TR_NOOP("Its transitions lead from every state, and come before a state's own.")},
        {"go when", "", QT_TR_NOOP("When a condition holds"), nullptr},
        {"go after", "", QT_TR_NOOP("After a time"), nullptr},
        {"go on", "", QT_TR_NOOP("On an event"), nullptr},
        {"go done", "", QT_TR_NOOP("Once the steps are done"), nullptr},
        {"go failed", "", QT_TR_NOOP("Once the steps have failed"), nullptr},
        {"selector", "?", QT_TR_NOOP("Selector"), QT_TR_NOOP("Tries its branches from the left until one succeeds. One further left breaks in when its guard comes true.")},
        {"sequence", "→", QT_TR_NOOP("Sequence"), QT_TR_NOOP("Takes its branches from the left, and fails as soon as one does.")},
        {"random", "%", QT_TR_NOOP("Random"), QT_TR_NOOP("Picks a branch by chance, and another if that fails.")},
        {"parallel", "||", QT_TR_NOOP("Parallel"), QT_TR_NOOP("Runs its branches at once. The first has the body; the others can check, wait, speak and run motors.")},
        {"do", "•", QT_TR_NOOP("Steps"), QT_TR_NOOP("Takes steps, and fails if one of them does.")},
        {"check", "=", QT_TR_NOOP("Check"), QT_TR_NOOP("Succeeds at once if a condition holds, and otherwise fails.")},
        {"wait until", "…?", QT_TR_NOOP("Wait until"), QT_TR_NOOP("Succeeds when a condition comes true.")},
        {"wait", "…", QT_TR_NOOP("Wait"), QT_TR_NOOP("Succeeds after a time.")},
        {"subtree", "↓", QT_TR_NOOP("Subtree"), QT_TR_NOOP("Follows another tree once, and ends as that does.")},
    });
    // clang-format on
    return *std::ranges::find(kRows, form, &Row::form);
}

QString DiagramWords::nameOf(std::string_view form) {
    return tr(rowOf(form).name);
}

QString DiagramWords::purposeOf(std::string_view form) {
    return rowOf(form).purpose == nullptr ? QString() : tr(rowOf(form).purpose);
}

QString DiagramWords::signOf(std::string_view form) {
    return QString::fromUtf8(rowOf(form).sign);
}

QColor DiagramWords::colourOf(std::string_view form) {
    const theme::Colours& colours = theme::colours();
    const std::map<std::string_view, QColor> byForm{{"state", colours.accent},    {"selector", colours.violet},
                                                    {"sequence", colours.accent}, {"random", colours.pink},
                                                    {"parallel", colours.teal},   {"do", colours.green},
                                                    {"subtree", colours.teal}};
    const auto found = byForm.find(form);
    return found == byForm.end() ? colours.slate : found->second;
}

QString DiagramWords::chipFor(const Declared& diagram, const Node& clause) {
    if (clause.text == "repeats") {
        const Node* outcome = clause.find("outcome");
        if (outcome != nullptr) {
            return outcome->text == "fails" ? tr("repeats until it fails") : tr("repeats until it succeeds");
        }
        return clause.children.empty() ? tr("repeats forever")
                                       : tr("repeats %1 times").arg(firstSlotOf(diagram, clause));
    }
    static const std::map<std::string_view, const char*> kChips{{"when", QT_TR_NOOP("when %1")},
                                                                {"while", QT_TR_NOOP("while %1")},
                                                                {"limit", QT_TR_NOOP("at most %1")},
                                                                {"cooldown", QT_TR_NOOP("not again for %1")},
                                                                {"weight", QT_TR_NOOP("weight %1")},
                                                                {"inverted", QT_TR_NOOP("inverted")},
                                                                {"succeeds", QT_TR_NOOP("always succeeds")},
                                                                {"race", QT_TR_NOOP("ends with any branch")},
                                                                {"once", QT_TR_NOOP("only once")}};
    const auto found = kChips.find(clause.text);
    if (found == kChips.end()) {
        return {};
    }
    return clause.children.empty() ? tr(found->second) : tr(found->second).arg(firstSlotOf(diagram, clause));
}

QString DiagramWords::lineFor(const Declared& diagram, const Node& owner, const Node& clause) {
    static const std::map<std::string_view, const char*> kLines{{"entering", QT_TR_NOOP("on entering: %1")},
                                                                {"leaving", QT_TR_NOOP("on leaving: %1")},
                                                                {"runs", QT_TR_NOOP("runs %1")}};
    if (const auto found = kLines.find(clause.text); found != kLines.end()) {
        return tr(found->second).arg(firstSlotOf(diagram, clause));
    }
    return clause.text == "do" && owner.text == "state" ? firstSlotOf(diagram, clause) : QString();
}

NodeFace DiagramWords::faceOf(const OpenedDiagram& diagram, PartId part) {
    const Declared& declared = *diagram.declared;
    const Node& node = *diagram[part].node;
    const QString name = toQt(part == kWholeDiagram ? declared.name() : diagram[part].name()).simplified();
    const QString subject = groupWithin(node) == "leaf" ? firstSlotOf(declared, node) : QString();
    const Node* about = node.clause("about");
    NodeFace face{node.text,
                  (signOf(node.text) + "  " + nameOf(node.text)).trimmed(),
                  name.isEmpty() ? subject : name,
                  {},
                  {name.isEmpty() ? QString() : subject},
                  about == nullptr ? QString() : libraryText((*about)["value"].text)};
    if (face.title.isEmpty()) {
        face.title = std::exchange(face.kind, {});
    } else if (node.text == "state") {
        face.kind = diagram.firstState() == part ? tr("Starts here") : QString();
    }
    for (const Node& clause : node.items("block")) {
        face.chips << chipFor(declared, clause);
        face.lines << lineFor(declared, node, clause);
    }
    face.chips.removeAll(QString());
    face.lines.removeAll(QString());
    return face;
}

QString DiagramWords::causeOf(const OpenedDiagram& machine, PartId transition) {
    const Node& node = *machine[transition].node;
    const auto slot = [&](std::string_view name) { return textIn(*machine.declared, node.find(name)); };
    if (node.text == "go when") {
        return tr("when %1").arg(slot("condition"));
    }
    const QString cause = node.text == "go on"      ? tr("on %1").arg(slot("call"))
                          : node.text == "go after" ? tr("after %1").arg(slot("time"))
                          : node.text == "go done"  ? tr("once done")
                                                    : tr("once failed");
    return node.find("condition") == nullptr ? cause : tr("%1, if %2").arg(cause, slot("condition"));
}

} // namespace troupe
