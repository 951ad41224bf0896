#include "core/authoring/form_edits.h"
#include "core/authoring/library_items.h"
#include "core/authoring/rules.h"
#include "core/scenario/bundle.h"
#include "core/scenario/parser.h"
#include "tests/core/authoring/scene.h"

namespace troupe::authoring {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

const Form& formOf(std::string_view group, std::string_view skeleton) {
    return *std::ranges::find(formsOf(group), skeleton, [](const Form& form) { return skeletonOf(form.elements); });
}

std::string slotName(const SlotShape& slot) {
    return std::string(slot.name);
}

TEST(FormEdits, AnOptionalPartComesWithAllItsSlotsAndGoesWhole) {
    const Script script = scriptOf("cast A: 2 Person in Hall  # two\n");
    const Field hosts{{"cast", "A"}, {}, "hosts"};
    const Script hosted = scriptOf(after(script, writeSlot(script, hosts, "Beds", slotName)));
    EXPECT_EQ(hosted.tree().source.text, "cast A: 2 Person for each host in Beds in Hall  # two\n");
    EXPECT_EQ(after(hosted, writeSlot(hosted, hosts, {}, slotName)), script.tree().source.text);
    EXPECT_THAT(after(script, writeSlot(script, hosts.sibling("count"), "if true then 1 otherwise 2", slotName)),
                HasSubstr(": (if true then 1 otherwise 2) Person"));
}

TEST(FormEdits, AnotherFormOfAClauseKeepsWhatBothHave) {
    const Script script = scriptOf("actor A: Person { leaves at 1 h by Gate }");
    EXPECT_EQ(after(script, writeForm(script, {{"actor", "A"}, "leaves"}, formOf("actor", "leaves after _"), slotName)),
              "actor A: Person { leaves after stay by Gate }");
}

TEST(FormEdits, ParametersComeAndGoWithTheirBracketsAndTheirUsesFollowThem) {
    const Field parameter{{"action", "A"}, std::string(kParameters)};
    for (const std::string start : {"action A by Person", "action A() by Person"}) {
        const Script script = scriptOf(start);
        const Script added =
            scriptOf(after(script, writeForm(script, parameter, formOf("parameter", "_ : _"), slotName)));
        EXPECT_EQ(added.tree().source.text, "action A(name: type) by Person");
        EXPECT_EQ(after(added, removeForm(added, parameter)), "action A by Person");
    }
    const Script script =
        scriptOf(R"(action A(talk: Person) { label "To {talk}"  body talk  do face talk  takes talk.talk })");
    EXPECT_EQ(after(script, renameLocal(script, parameter.sibling("name"), "pal")),
              R"(action A(pal: Person) { label "To {pal}"  body talk  do face pal  takes pal.talk })");
}

TEST(FormEdits, WordsAloneAreASwitch) {
    const Script script = scriptOf("action A { uses seat: Chair where true }");
    const Field uses{{"action", "A"}, "uses"};
    const Script held = scriptOf(after(script, setSwitch(script, uses, "and keeps hold", true)));
    EXPECT_EQ(held.tree().source.text, "action A { uses seat: Chair and keeps hold where true }");
    EXPECT_TRUE(hasSwitch(lookUp(held, uses), "and keeps hold"));
    EXPECT_FALSE(hasSwitch(lookUp(script, uses), "and keeps hold"));
}

TEST(FormEdits, ATableOfAFunctionHasClausesToo) {
    const Script script = scriptOf("function fare(to_whom: Actor) { gives 2 for Ann }");
    EXPECT_EQ(lookUp(script, {{"function", "fare"}, "gives"}).text("value"), "2");
}

TEST(FormEdits, NewDeclarationsPassTheChecker) {
    for (const std::string keyword :
         {"action", "event", "trigger", "cue", "setting", "role", "function", "fact", "rule"}) {
        EXPECT_EQ(firstErrorIn(keyword + " Fresh" + exampleDeclaration(scriptOf({}), keyword)), "") << keyword;
    }
}

TEST(LibraryItems, EveryBundledOneIsDescribed) {
    for (const std::string& name : libraryNames()) {
        const SyntaxTree tree = parse(*libraryFile(name));
        for (const Node& each : tree.declarations) {
            EXPECT_TRUE(each.text == "use" || each.clause("about") != nullptr) << name << ": " << each["name"].text;
        }
    }
}

const std::string kShop = R"(use library.people, library.street
setting pause = 3 s
role Clerk: Pedestrian { routine Serve }
action Serve { do Linger(pause)  # keep me
}
reaction Beckon for Clerk { when now > 1 s  do WaveTo(self) }
action Unrelated { about "Serve" }
)";

TEST(LibraryItems, AnItemTakesWhatItNeedsAndRunsElsewhere) {
    const Script shop = scriptOf(kShop);
    EXPECT_THAT(withDependencies(shop, {"role", "Clerk"}),
                ElementsAre(Handle{"role", "Clerk"}, Handle{"action", "Serve"}, Handle{"reaction", "Beckon"},
                            Handle{"setting", "pause"}));
    const SourceFile item{"Clerk.trp", spellItem(shop, {"role", "Clerk"})};
    EXPECT_THAT(item.text,
                AllOf(HasSubstr("use library.people\n"), HasSubstr("# keep me"), Not(HasSubstr("Unrelated"))));
    const AddedItem added = addItem(scriptOf({}), item);
    EXPECT_EQ(firstErrorIn(added.text), "");
    EXPECT_EQ(addItem(scriptOf(added.text), item).text, added.text);
}

TEST(LibraryItems, WhatRestsOnSomethingDifferentIsNotShared) {
    const SourceFile item{"Clerk.trp", spellItem(scriptOf(kShop), {"role", "Clerk"})};
    const AddedItem added = addItem(scriptOf(replaced(kShop, "= 3 s", "= 9 s")), item);
    EXPECT_EQ(added.declaration, (Handle{"role", "Clerk1"}));
    EXPECT_THAT(added.text, AllOf(HasSubstr("pause = 9 s"), HasSubstr("pause1 = 3 s"), HasSubstr("Linger(pause1)"),
                                  HasSubstr("for Clerk1")));
    EXPECT_EQ(firstErrorIn(added.text), "");
}

TEST(LibraryItems, AFileThatIsNoItemIsRefusedWithThePlaceAndTheCause) {
    const auto refusal = [](const std::string& text) -> std::string {
        try {
            checkItem({"sent.trp", text});
        } catch (const Failure& failure) {
            return describe(failure.diagnostic());
        }
        return {};
    };
    EXPECT_THAT(refusal("# nothing"), AllOf(HasSubstr("sent.trp"), HasSubstr("declares nothing")));
    EXPECT_THAT(refusal("action A\naction {"), HasSubstr("sent.trp:2"));
    EXPECT_THAT(refusal(kCampus), HasSubstr("whole scene"));
    EXPECT_THAT(refusal("use library.dragons\naction A"), HasSubstr("library.dragons"));
}

} // namespace
} // namespace troupe::authoring
