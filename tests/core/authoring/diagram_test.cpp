#include "core/authoring/diagram/diagram_edits.h"
#include "core/authoring/diagram/diagram_layout.h"
#include "core/authoring/form_edits.h"
#include "core/program/outline.h"
#include "tests/core/authoring/scene.h"
#include "tests/support/property.h"

#include <gmock/gmock.h>

namespace troupe::authoring {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

const std::string kMachine = R"(machine M for Person {
  starts in B
  state A {
    do wait 1 s  # short
    go to B once done when now > 2 s: say "on"
  }
  state B { go to A after 2 s }
}
reaction Spy for Person { when self is not doing M.B  do wait 1 s }
)";

const std::string kTree = R"(tree T for Person {
  selector {
    sequence called Flee {
      # in a hurry
      while now > 1 s
      wait 1 s
    }
    do say "hi"
  }
}
)";

/// The first diagram of a text.
struct Opened {
    explicit Opened(const std::string& text)
        : script(scriptOf(text)), diagram(openDiagram(*allDiagrams(script).front())) {}

    [[nodiscard]] std::string with(const PartEdit& edit) const { return after(script, edit.edits); }

    Script script;
    OpenedDiagram diagram;
};

TEST(DiagramEdits, ARenamedOrDeletedStateTakesItsUsesAlong) {
    const Opened opened(kMachine);
    const std::string renamed = opened.with(renamePart(opened.diagram, opened.diagram.named("B"), "At ease"));
    EXPECT_THAT(renamed, AllOf(HasSubstr("starts in \"At ease\""), HasSubstr("M.\"At ease\""), Not(HasSubstr(" B"))));
    EXPECT_EQ(firstErrorIn(renamed), "");
    EXPECT_EQ(applyEdits(kMachine, renameEdits({"a.trp", kMachine}, "B", "At ease")), renamed);
    EXPECT_THAT(applyEdits(kMachine, renameEdits({"a.trp", kMachine}, "M", "Mood")), HasSubstr("doing Mood.B"));
    EXPECT_THAT(opened.with(removeParts(opened.diagram, {opened.diagram.named("B")})),
                testing::StartsWith("machine M for Person {\n  state A {\n    do wait 1 s  # short\n  }\n}"));
}

TEST(DiagramEdits, AnotherKindOfTransitionKeepsItsConditionAndSteps) {
    const Opened opened(kMachine);
    EXPECT_THAT(opened.with(changeTransition(opened.script, opened.diagram, opened.diagram.withKey("M/A/go done #0"),
                                             "go after")),
                HasSubstr("go to B after 5 s when now > 2 s: say \"on\"\n"));
}

TEST(DiagramEdits, AMovedNodeKeepsItsCommentsAndGetsTheNewIndentation) {
    const Opened opened(kTree);
    EXPECT_EQ(opened.with(movePart(opened.diagram, opened.diagram.named("Flee"), kWholeDiagram, 1)),
              R"(tree T for Person {
  selector {
    do say "hi"
  }
  sequence called Flee {
    # in a hurry
    while now > 1 s
    wait 1 s
  }
}
)");
}

TEST(DiagramEdits, PastedStatesGetFreeNamesAndKeepTheirOwnTransitions) {
    const Opened opened(kMachine);
    const std::string clipping = clipParts(opened.diagram, {opened.diagram.named("A"), opened.diagram.named("B")});
    EXPECT_THAT(opened.with(pasteParts(opened.diagram, kWholeDiagram, 2, clipping)),
                AllOf(HasSubstr("state B2 { go to A2 after"), HasSubstr("go to B2 once")));
    EXPECT_THAT(opened.with(pasteParts(opened.diagram, kWholeDiagram, 2, "state C { go to Gone after 1 s }")),
                AllOf(HasSubstr("state C"), Not(HasSubstr("Gone"))));
    for (const char* text : {"", "Dear Ann,", "wait 1 s", "} machine N for Person {", "priority 3"}) {
        EXPECT_THAT(pasteParts(opened.diagram, kWholeDiagram, 0, text).edits, testing::IsEmpty()) << text;
    }
}

TEST(DiagramEdits, FormsReachIntoANode) {
    const Opened opened(kTree);
    const Field limit{opened.diagram[opened.diagram.withKey("T/selector #0/do #0")].handle(), "limit"};
    const Form& form = *std::ranges::find(formsOf("leaf"), "limit", &Form::id);
    const Script limited =
        scriptOf(after(opened.script, writeForm(opened.script, limit, form, [](const SlotShape&) { return "3 s"; })));
    EXPECT_THAT(limited.tree().source.text, HasSubstr("do say \"hi\" { at most 3 s }\n"));
    EXPECT_EQ(after(limited, removeForm(limited, limit)), kTree);
}

PartEdit anyEdit(const OpenedDiagram& tree) {
    const PartId node = *rc::gen::elementOf(tree.all());
    PartId owner = *rc::gen::elementOf(tree.all());
    owner = isComposite(*tree[owner].node) ? owner : tree[owner].owner;
    const auto place = *rc::gen::inRange<std::size_t>(0, tree[owner].parts.size() + 1);
    switch (node == kWholeDiagram ? 0 : *rc::gen::inRange(0, 7)) {
    case 0: return addPart(tree, owner, place, *rc::gen::element<std::string>("random { }", "wait 2 s", "check true"));
    case 1: return movePart(tree, node, owner, place);
    case 2: return wrapNode(tree, node, "sequence");
    case 3: return removeParts(tree, {node, owner});
    case 4: return setPositions(tree, {{node, tree[node].position ? std::nullopt : std::optional(Point{-3, 4})}});
    case 5: return renamePart(tree, node, tree[node].name().empty() ? freshPartName(tree, "a b") : "");
    default: return pasteParts(tree, owner, place, clipParts(tree, {node}));
    }
}

TEST(DiagramEdits, AnySeriesLeavesASoundTreeWhoseTidyNodesDoNotOverlap) {
    EXPECT_TRUE(holdsFor(150, [] {
        std::string text = *rc::gen::element<std::string>(
            std::string(kTree), "tree T for Person { selector { wait 1 s; check true } do say \"x\"}",
            "tree T for Person {\r\n\tsequence {\r\n\t\twait 1 s\r\n\t}\r\n}");
        for (int count = 0; count < 8; ++count) {
            const Opened opened(text);
            const PartEdit edit = anyEdit(opened.diagram);
            text = opened.with(edit);
            const Opened edited(text);
            RC_LOG() << text << "\n";
            RC_ASSERT(edited.script.tree().diagnostics.empty());
            // RC_ASSERT works out both sides of an ||.
            if (edit.subject) {
                RC_ASSERT(edited.diagram[edited.diagram.at(*edit.subject)].node->range.begin == *edit.subject);
            }
        }
        const Opened last(text);
        const std::vector<Point> places =
            tidyPositions(last.diagram, std::vector<Point>(last.diagram.parts.size(), {100, 40}));
        for (std::size_t one = 0; one < places.size(); ++one) {
            for (std::size_t other = 0; other < one; ++other) {
                RC_ASSERT(std::abs(places[one].x - places[other].x) > 100 ||
                          std::abs(places[one].y - places[other].y) > 40);
            }
        }
    }));
}

} // namespace
} // namespace troupe::authoring
