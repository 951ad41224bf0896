#include "core/authoring/network/network_cells.h"
#include "core/authoring/network/network_edits.h"
#include "core/authoring/network/network_layout.h"
#include "core/authoring/network/network_trial.h"
#include "core/authoring/sentence.h"
#include "tests/support/property.h"
#include "tests/support/replaced.h"

#include <gmock/gmock.h>

namespace troupe::authoring {
namespace {

using namespace decision;
using testing::DoubleNear;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::Pointwise;
using Change = std::function<void(NetworkDraft&)>;

const std::string kText = R"(use library.people
network Judge(patient: Person) {
  title "Größe"  # of the title
  chance Serious { states yes, no  table 50%, 1/2 }  # of Serious
  chance Age {
    given Serious  # of given
    states young, prime, old
    row yes: 0.3, 20%, 0.5  # of the first row
    # between the rows
    row no: 0.3, 0.5, 0.2  # of the second row
    observe if patient.height < 1 m then "young" otherwise "old"
  }
  chance Bold { states yes, no; prior patient.height / 2 m; observe patient.height > 2 m }
  noisy Alarm { given Serious, Bold  states loud, none  cause Serious, yes: 0.8, 0.2  leak 0.1, 0.9 }
  deterministic Both { given Serious, Bold  states yes, no  table 1, 0, 0, 1, 0, 1, 0, 1 }
  decision Act {
    option ignore  # of ignore
    option run: walk to patient then wait 2 s
  }
  utility Gain {
    given Serious, Act
    row no, run: -1  # out of order
    row yes, ignore: -10
    row yes, run: 8
    row no, ignore: 5
  }
}
network Other(who: Person) { chance Grave { states yes, no  prior from Judge(who).Serious } }
)";

const Handle kJudge = networkHandle("Judge");
const NodeId kSerious(0);
const NodeId kAge(1);
const NodeId kBold(2);
const NodeId kAlarm(3);
const NodeId kAct(5);
const NodeId kGain(6);

NetworkDraft draftOf(const std::string& text, const Handle& network = kJudge) {
    const Script script({{}, text});
    return openNetwork(script, *script.find(network)).draft;
}

std::string after(std::string text, const ScriptSteps& steps) {
    for (const ScriptStep& step : steps) {
        text = applyEdits(text, step(Script({{}, text})));
    }
    return text;
}

std::string changed(const Change& change, const std::string& text = kText, const Handle& network = kJudge) {
    NetworkDraft draft = draftOf(text, network);
    change(draft);
    return after(text, stepsFor(Script({{}, text}), network, draft));
}

std::string refusalOf(const std::function<void()>& act) {
    try {
        act();
    } catch (const Failure& failure) {
        return failure.what();
    }
    return {};
}

TEST(NetworkEdits, ANumberChangesAloneAndItsNeighboursKeepTheirSpelling) {
    EXPECT_EQ(changed([](NetworkDraft& draft) { draft.network[kAge].table[2] = 0.25; }),
              replaced(kText, "20%, 0.5", "20%, 0.25"));
    EXPECT_EQ(changed([](NetworkDraft& draft) { draft.network[kGain].table[3] = 2; }),
              replaced(kText, "run: -1 ", "run: 2 "));
    EXPECT_EQ(changed([](NetworkDraft& /*draft*/) {}), kText);
}

TEST(NetworkEdits, ANewParentRepeatsEachRowUnderItsComment) {
    const std::string text = changed([](NetworkDraft& draft) { draft.addArc(kBold, kAge); });
    EXPECT_THAT(text, HasSubstr("    given Serious, Bold  # of given\n    states young, prime, old\n"
                                "    row yes, yes: 0.3, 20%, 0.5  # of the first row\n    row yes, no: 0.3, 0.2, 0.5\n"
                                "    # between the rows\n    row no, yes: 0.3, 0.5, 0.2  # of the second row\n"
                                "    row no, no: 0.3, 0.5, 0.2\n    observe"));
    EXPECT_EQ(changed([](NetworkDraft& draft) { draft.removeArc(kBold, kAge); }, text), kText);
}

TEST(NetworkEdits, AUtilityKeepsItsDecisionLastAndItsNumbersWhenItsParentsChangePlaces) {
    NetworkDraft draft = draftOf(kText);
    draft.addArc(kBold, kGain);
    EXPECT_THAT(draft.network[kGain].parents, ElementsAre(kSerious, kBold, kAct));
    EXPECT_THAT(draft.network[kGain].table, ElementsAre(-10, 8, -10, 8, 5, -1, 5, -1));
    draft.moveArc(kAct, kGain, 0);
    EXPECT_THAT(draft.network[kGain].table, ElementsAre(-10, -10, 5, 5, 8, 8, -1, -1));
}

TEST(NetworkEdits, StatesComeGoAndMoveWithTheirNumbers) {
    NetworkDraft draft = draftOf(kText);
    draft.addState(kSerious, "no");
    EXPECT_THAT(draft.network[kSerious].states, ElementsAre("yes", "no", "no2"));
    EXPECT_THAT(draft.network[kSerious].table, ElementsAre(0.5, 0.5, 0));
    EXPECT_THAT(draft.network[kGain].table, ElementsAre(-10, 8, 5, -1, 5, -1));
    draft.moveState(kSerious, StateId(0), 2);
    draft.removeState(kSerious, StateId(0));
    EXPECT_THAT(draft.network[kGain].table, ElementsAre(5, -1, -10, 8));
    EXPECT_THAT(draft.network[kAlarm].table, ElementsAre(0, 1, 0.8, 0.2, 0, 1, 0, 1, 0.1, 0.9));
}

TEST(NetworkEdits, BindingsKeepTheirMeaningWhenStatesChangePlaces) {
    EXPECT_THAT(changed([](NetworkDraft& draft) { draft.moveState(kBold, StateId(0), 1); }),
                HasSubstr("prior 1 - (patient.height / 2 m), patient.height / 2 m; "
                          "observe if patient.height > 2 m then \"yes\" otherwise \"no\""));
    EXPECT_THAT(draftOf(changed([](NetworkDraft& draft) { draft.moveState(kAct, StateId(1), 0); })).notes[5].steps,
                ElementsAre("walk to patient then wait 2 s", ""));
}

TEST(NetworkEdits, RenamesReachRowsObservationsAndOtherNetworks) {
    const std::string text = changed([](NetworkDraft& draft) {
        draft.renameNode(kSerious, "Is bad");
        draft.renameState(kSerious, StateId(0), "<5");
        draft.renameState(kAge, StateId(2), "aged");
    });
    for (const char* part : {"cause \"Is bad\", \"<5\": 0.8", "row \"<5\": 0.3, 20%, 0.5  # of the first row",
                             "otherwise \"aged\"", "from Judge(who).\"Is bad\"", "table 1, 0, 0, 1, 0, 1, 0, 1"}) {
        EXPECT_THAT(text, HasSubstr(part));
    }
}

TEST(NetworkEdits, ANoisyNodeBecomesTheTableThatItStoodFor) {
    NetworkDraft draft = draftOf(kText);
    draft.setType(kAlarm, NodeType::Chance);
    EXPECT_THAT(draft.network[kAlarm].table, ElementsAre(0.82, 0.18, 0.82, 0.18, 0.1, 0.9, 0.1, 0.9));
    draft.setType(kAlarm, NodeType::Deterministic);
    EXPECT_THAT(draft.network[kAlarm].table, ElementsAre(1, 0, 1, 0, 0, 1, 0, 1));
}

TEST(NetworkEdits, WhatCannotBeDoneSaysWhy) {
    NetworkDraft draft = draftOf(kText);
    draft.addArc(kAge, kBold);
    EXPECT_THAT(refusalOf([&] { draft.addArc(kBold, kSerious); }), HasSubstr("Bold → Serious → Age → Bold"));
    EXPECT_THAT(refusalOf([&] { draft.addArc(kGain, kAge); }), HasSubstr("Gain is a utility"));
    EXPECT_THAT(refusalOf([&] { draft.renameNode(kAge, "Bold"); }), HasSubstr("already has a node called Bold"));
    EXPECT_THAT(refusalOf([&] {
                    for (int parent = 0; parent < 30; ++parent) {
                        draft.addArc(draft.addNode(NodeType::Chance, "More"), kAge);
                    }
                }),
                HasSubstr("the table of Age would have more than"));
}

TEST(NetworkEdits, TextThatCouldNotBeReadIsLeftAlone) {
    for (const std::string& text :
         {replaced(kText, "given Serious  #", "given Serius  #"), replaced(kText, "20%,", "20%,,")}) {
        const Script script({{}, text});
        const OpenedNetwork opened = openNetwork(script, *script.find(kJudge));
        ASSERT_TRUE(opened.broken);
        EXPECT_EQ(opened.problems.at(0).node, kAge);
        EXPECT_EQ(changed([](NetworkDraft& draft) { draft.addState(kAge, "more"); }, text), text);
    }
}

TEST(NetworkEdits, ACopyKeepsCommentsAndBindings) {
    const std::string text = after(kText, stepsToDuplicate(Script({{}, kText}), kJudge, "Copy"));
    EXPECT_EQ(draftOf(text, networkHandle("Copy")).notes, draftOf(kText).notes);
    EXPECT_THAT(text.substr(kText.size()), HasSubstr("# between the rows"));
}

void changeAtRandom(NetworkDraft& draft, int round) {
    const auto below = [](std::size_t count) { return *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, count)); };
    const NodeId node(below(draft.notes.size()));
    const NodeId other(below(draft.notes.size()));
    const NetworkNode& data = draft.network[node];
    const auto state = [&] { return StateId(below(data.states.size())); };
    const auto type = [&] { return static_cast<NodeType>(below(5)); };
    const std::string name = std::array{"fresh", "then", "a b", "1", "天"}[below(5)] + std::string(round % 3, '0');
    const bool hasStates = !data.states.empty();
    const bool hasParents = !data.parents.empty();
    const bool hasNumbers = !data.table.empty() && data.type != NodeType::Deterministic;
    const std::vector<std::pair<bool, std::function<void()>>> changes{
        {true, [&] { draft.addNode(type(), name); }},
        {node.index() >= 7, [&] { draft.removeNode(node); }},
        {true, [&] { draft.renameNode(node, name); }},
        {true, [&] { draft.setType(node, type()); }},
        {true, [&] { draft.addArc(other, node); }},
        {hasParents, [&] { draft.removeArc(data.parents[below(data.parents.size())], node); }},
        {hasParents, [&] { draft.moveArc(data.parents.back(), node, 0); }},
        {hasStates, [&] { draft.addState(node, name); }},
        {hasStates, [&] { draft.removeState(node, state()); }},
        {hasStates, [&] { draft.renameState(node, state(), name); }},
        {hasStates, [&] { draft.moveState(node, state(), 0); }},
        {hasNumbers, [&] { draft.network[node].table[below(data.table.size())] = 0.125 * (round + 1); }},
        {true, [&] { draft.network[node].position = Point{-3.0 * round, 2.5}; }},
        {true, [&] { draft.network[node].title = round % 2 == 0 ? name : ""; }}};
    if (const auto& [applies, change] = changes[below(changes.size())]; applies) {
        change();
    }
}

TEST(NetworkEdits, AnyChangesReadBackAsMadeAndEveryCommentSurvives) {
    EXPECT_TRUE(holdsFor(150, [] {
        std::string text = kText;
        const bool usesReturns = *rc::gen::arbitrary<bool>();
        for (std::size_t at = text.find('\n'); usesReturns && at != std::string::npos; at = text.find('\n', at + 2)) {
            text.insert(at, "\r");
        }
        for (int round = 0; round < 12; ++round) {
            NetworkDraft draft = draftOf(text);
            if (!refusalOf([&] { changeAtRandom(draft, round); }).empty()) {
                continue;
            }
            const std::string earlier = text;
            text = after(text, stepsFor(Script({{}, text}), kJudge, draft));
            const NetworkDraft reread = draftOf(text);
            if (reread.network != draft.network) {
                RC_LOG() << earlier << text;
            }
            RC_ASSERT(Script({{}, text}).tree().diagnostics.empty());
            RC_ASSERT(reread.network == draft.network);
            RC_ASSERT(std::ranges::equal(reread.notes, draft.notes, [](const NodeNotes& one, const NodeNotes& other) {
                return one.prior == other.prior && one.observe == other.observe && one.steps == other.steps;
            }));
        }
        RC_ASSERT(std::ranges::count(text, '#') == std::ranges::count(kText, '#'));
        RC_ASSERT(std::ranges::count(text, '\r') == (usesReturns ? std::ranges::count(text, '\n') : 0));
    }));
}

TEST(NetworkEdits, ARemovedNodeTakesItsArcsAndItsLines) {
    const std::string text = changed([](NetworkDraft& draft) { draft.removeNode(kAct); });
    EXPECT_THAT(text, Not(HasSubstr("Act")));
    EXPECT_THAT(draftOf(text).network.nodes.back().table, ElementsAre(-10, 5));
}

TEST(NetworkReading, OnlyDecidingAndFeedingCountAsUses) {
    const Script script({{}, kText + "action Ask { do decide Judge(self) }\naction Idle { do say \"Judge\" }"});
    EXPECT_THAT(usersOfNetwork(script, "Judge"), ElementsAre(networkHandle("Other"), Handle{"action", "Ask"}));
}

TEST(NetworkSentences, DecidingByANetworkIsAStepOfTheSentenceBuilder) {
    const Sentence sentence(std::make_shared<Vocabulary>(SourceFile{{}, kText}), {{Kind::Step}, {"Person"}},
                            "decide Judge(self)");
    ASSERT_NE(sentence.at({0}).pattern, nullptr);
    EXPECT_EQ(sentence.at({0}).pattern->filled({"Ann"}), "decide Judge(Ann)");
}

TEST(NetworkSentences, AnObservationChoosesAmongTheStates) {
    const Slot slot{{.kind = Kind::Text, .words = {"young", "old"}}, {"Person"}};
    const Sentence sentence(std::make_shared<Vocabulary>(SourceFile{{}, kText}), slot,
                            R"(if height < 1 m then "young" otherwise "young")");
    EXPECT_THAT(sentence.offersAt({0, 2}), testing::Contains(testing::Field(&Offer::text, "\"old\"")));
    EXPECT_EQ(sentence.with({0, 2}, "\"old\""), R"(if height < 1 m then "young" otherwise "old")");
}

TEST(NetworkCells, NumbersAreReadAsSpreadsheetsWriteThem) {
    for (const char* quarter : {"0.25", " 0,25 ", "25%", "25,0\u00a0%", "1/4", "2.5e-1", "+.25"}) {
        EXPECT_EQ(readCell(quarter), 0.25) << quarter;
    }
    EXPECT_EQ(readCell("\u22121.234,5"), -1234.5);
    for (const char* nonsense : {"", "much", "nan", "inf", "1/0", "1,2,3", "1e999", "%"}) {
        EXPECT_EQ(readCell(nonsense), std::nullopt) << nonsense;
    }
}

TEST(NetworkCells, APastePassesOverLabelsAndFillsTheSelection) {
    Sheet sheet{std::vector<double>(6, 0.5), 2};
    sheet.paste({{1, 0}}, "Serious\tyes\tno\r\nyes\t0,9\t10%\r\nno\t0,2\t0,8\r\n");
    EXPECT_THAT(sheet.numbers, ElementsAre(0.5, 0.5, 0.9, 0.1, 0.2, 0.8));
    EXPECT_EQ(sheet.copy({{1, 0}, {2, 1}}, ','), "0,9\t0,1\n0,2\t0,8\n");
    sheet.paste({{0, 0}, {1, 1}}, "0.3, 0.7");
    EXPECT_THAT(sheet.numbers, ElementsAre(0.3, 0.7, 0.3, 0.7, 0.2, 0.8));
    EXPECT_THAT(refusalOf([&] { sheet.paste({{2, 1}}, "1 2"); }), HasSubstr("1 by 2 numbers do not fit"));
    EXPECT_THAT(refusalOf([&] { sheet.paste({{0, 0}}, "1\tx"); }), HasSubstr("'x' is not a number"));
    EXPECT_THAT(refusalOf([&] { sheet.type({{0, 0}}, "-1"); }), HasSubstr("cannot be negative"));
}

TEST(NetworkCells, RowsAreNormalisedComplementedAndSlid) {
    Sheet sheet{{2, 1, 1, 0.2, 0.1, 0.1}, 3};
    EXPECT_THAT(refusalOf([&] { Sheet(sheet).complement({{0, 2}}); }), HasSubstr("row 1"));
    sheet.normalise({{0, 1}});
    sheet.complement({{1, 1}, {1, 2}});
    EXPECT_THAT(sheet.numbers, ElementsAre(0.5, 0.25, 0.25, 0.2, 0.4, 0.4));
    sheet.slide({0, 1}, 0.7);
    EXPECT_THAT(sheet.numbers, ElementsAre(0.2, 0.7, 0.1, 0.2, 0.4, 0.4));
}

TEST(NetworkLayout, ParentsLieAboveTheirChildrenAndNothingOverlaps) {
    EXPECT_TRUE(holdsFor(60, [] {
        Network network;
        std::vector<Point> sizes;
        for (int node = *rc::gen::inRange(1, 30); node > 0; --node) {
            NetworkNode added;
            for (std::size_t parent = 0; parent < sizes.size(); ++parent) {
                if (*rc::gen::resize(100, rc::gen::inRange(0, 7)) == 0) {
                    added.parents.emplace_back(parent);
                }
            }
            network.nodes.push_back(added);
            sizes.push_back({*rc::gen::element(120.0, 240.0), *rc::gen::element(50.0, 130.0)});
        }
        const std::vector<Point> tidy = tidyPositions(network, sizes);
        network.nodes[0].position = Point{7, 7};
        const std::vector<Point> shown = shownPositions(network, sizes);
        RC_ASSERT((shown[0] == Point{7, 7}));
        for (std::size_t one = 0; one < sizes.size(); ++one) {
            for (std::size_t other = 0; other < one; ++other) {
                const Point needed = (sizes[one] + sizes[other]) / 2;
                for (const Point offset : {tidy[one] - tidy[other], shown[one] - shown[other]}) {
                    RC_ASSERT(std::abs(offset.x) >= needed.x || std::abs(offset.y) >= needed.y);
                }
                RC_ASSERT(std::ranges::count(network.nodes[one].parents, NodeId(other)) == 0 ||
                          tidy[other].y < tidy[one].y);
            }
        }
    }));
}

TEST(NetworkLayout, ADrawingForSmallerNodesIsSpreadOutButAFewOverlapsStay) {
    const auto gapAmong = [](std::size_t count) {
        Network network;
        for (std::size_t node = 0; node < count; ++node) {
            network.nodes.push_back({.position = Point{90.0 * static_cast<double>(node), 0}});
        }
        const std::vector<Point> shown = shownPositions(network, std::vector(count, Point{160, 80}));
        return shown[1].x - shown[0].x;
    };
    EXPECT_EQ(gapAmong(3), 90);
    EXPECT_GT(gapAmong(8), 160);
}

TEST(NetworkTrial, EvidenceOnASubNetworkFeedsTheOneAboveIt) {
    const NetworkFamily family = familyOf(Script({{}, kText}), "Other");
    const Readout readout = TrialSolver().solve(family, "Other", {{"Judge", {{"Age", {"prime"}}}}});
    EXPECT_THAT(readout.nodes.at("Grave").belief, Pointwise(DoubleNear(1e-12), {2.0 / 7, 5.0 / 7}));
}

TEST(NetworkTrial, ADraggedBarEndsWhereItWasDraggedTo) {
    const NetworkFamily family = familyOf(Script({{}, kText}), "Judge");
    TrialSolver solver;
    TrialEvidence evidence{{"Judge", {{"Alarm", {"loud"}}, {"Age", {"old"}}}}};
    const std::vector<double> unweighed = solver.solve(family, "Judge", evidence).nodes.at("Age").unweighed;
    evidence["Judge"]["Age"] = {{}, likelihoodFor(family.at("Judge").network[kAge], unweighed, {}, StateId(1), 0.8)};
    EXPECT_NEAR(solver.solve(family, "Judge", evidence).nodes.at("Age").belief[1], 0.8, 1e-12);
}

TEST(NetworkTrial, ANetworkThatFeedsItselfIsToldSoAtTheNode) {
    const std::string text = "network Loop { chance A { states yes, no  prior from Loop().A } }";
    const Readout readout = TrialSolver().solve(familyOf(Script({{}, text}), "Loop"), "Loop", {});
    EXPECT_EQ(readout.problems.at(0).node, NodeId(0));
}

} // namespace
} // namespace troupe::authoring
