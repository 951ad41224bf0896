#include "core/agenda/agenda_edits.h"
#include "core/authoring/clipping.h"
#include "core/authoring/fields.h"
#include "core/authoring/network/network_clipping.h"
#include "core/scenario/bundle.h"
#include "editors/common/notice_bar.h"
#include "editors/forms/declaration_commands.h"
#include "editors/forms/list_commands.h"
#include "editors/network/network_session.h"
#include "editors/sentence/stage_picker.h"
#include "editors/stage/stage_commands.h"
#include "tests/editors/support.h"

#include <QPushButton>

#include <random>
#include <set>

namespace troupe::test {
namespace {

using namespace authoring;
using Comments = std::set<std::string>;

/// With a comment of its own at the end of every line.
std::string commented(const std::string& text) {
    std::string result;
    int line = 0;
    for (const char letter : text) {
        result.append(letter == '\n' ? " # note " + std::to_string(++line) : "").push_back(letter);
    }
    return result;
}

Comments commentsIn(const SyntaxTree& tree, TextRange range = {0, UINT32_MAX}) {
    Comments comments;
    for (const Token& token : tree.tokens) {
        if (token.kind == TokenKind::Comment && token.range.begin >= range.begin && token.range.end <= range.end) {
            comments.emplace(tree.spelling(token.range));
        }
    }
    return comments;
}

/// Each command does what a control of an editor does, to something chosen at random.
class RandomEdits : public testing::TestWithParam<const char*> {
protected:
    using Command = void (RandomEdits::*)();

    RandomEdits() { forms.setShown(true); }

    template <typename Item>
    Item any(const std::vector<Item>& items) {
        return items[random() % items.size()];
    }

    const Declared& anyDeclared() {
        for (;;) {
            const std::vector<Node>& all = forms.script().tree().declarations;
            if (const Node& node = all[random() % all.size()]; node.find("name") != nullptr) {
                return *forms.script().find({node.text, node["name"].text});
            }
        }
    }

    void mayLose(TextRange range) { losable.merge(commentsIn(forms.script().tree(), range)); }

    void write(const Field& field, const std::string& text) {
        forms.change("Change", {[&](const Script& script) { return setField(script, field, text); }});
    }

    void describe() {
        write({anyDeclared().handle(), "about", "value"}, spellText("No. # " + std::to_string(random())));
    }

    void changeOrDropClause() {
        const Declared& declared = anyDeclared();
        const std::vector<Node>& clauses = declared.node->items("block");
        if (!clauses.empty() && declared.keyword() != kNetworkKeyword) {
            const Node& clause = clauses[random() % clauses.size()];
            const bool changes = clause.find("value") != nullptr && clause["value"].kind == NodeKind::Number;
            write({declared.handle(), clause.text, changes ? "value" : ""},
                  changes ? std::to_string(random() % 9) : "");
        }
    }

    void add() { addDeclaration(forms, any<std::string>({"role", "actor"}), "Newcomer", ": Person"); }

    void remove() {
        const Declared& declared = anyDeclared();
        mayLose(declared.node->range);
        deleteDeclarations(forms, notice, {declared.handle()});
        if (!notice.isHidden()) {
            notice.findChildren<QPushButton*>().rbegin()[1]->click();
        }
    }

    void rename() {
        try {
            document.rename(std::string(anyDeclared().name()),
                            any<std::string>({"Name", "Größe "}) + std::to_string(random() % 999));
        } catch (const Failure&) {
            // A refusal must change nothing, which `perform` sees to.
        }
    }

    void duplicate() {
        pasteDeclarations(forms, clip(forms.script(), {anyDeclared().handle(), anyDeclared().handle()}), "Paste %1");
    }

    void changeSetting() {
        if (const Declarations settings = forms.script().all({"setting"}); !settings.empty()) {
            document.setSetting(std::string(any(settings)->name()), std::to_string(random() % 50));
        }
    }

    void changeSeed() { document.setSeed(Seed{random() % 1000}); }

    void changeCalendar() {
        const Agenda agenda = readAgenda(document.source());
        const std::vector<AgendaItem> week =
            agenda.starts ? agenda.occurrencesIn({*agenda.starts, *agenda.starts + std::chrono::weeks(1)})
                          : std::vector<AgendaItem>();
        if (week.empty()) {
            return;
        }
        const AgendaItem item = any(week);
        const EditScope scope = any<EditScope>({EditScope::One, EditScope::Series});
        const Period later{item.period.start + std::chrono::minutes(15), item.period.end + std::chrono::minutes(30)};
        if (const auto choice = random() % 4; choice == 0) {
            mayLose(agenda.entries[item.entry].range);
            document.edit("Delete", deleteAppointment(agenda, item, scope).edits);
        } else if (choice == 1) {
            document.edit("Copy", addAppointment(agenda, singledOut(agenda, item), std::chrono::days(1)).edits);
        } else {
            document.edit("Move", changeAppointment(agenda, item, scope, movedTo(agenda, item, scope, later)).edits);
        }
    }

    void changeNetwork() {
        network.open(any(allNetworks(forms.script()))->name());
        const std::size_t count = network.network().nodes.size();
        if (count == 0) {
            return;
        }
        const decision::NodeId node(random() % count);
        const auto choice = random() % 6;
        if (choice == 0 && network.declared()->home == Home::Scenario) {
            mayLose(network.opened().syntax[node.index()]->range);
        }
        network.edit("Network", [&](NetworkDraft& draft) {
            switch (choice) {
            case 0: draft.removeNode(node); break;
            case 1: draft.addNode(decision::NodeType::Chance, "Factor"); break;
            case 2: draft.addArc(node, decision::NodeId(random() % count)); break;
            case 3: draft.renameNode(node, "Node" + std::to_string(random() % 999)); break;
            case 4: addCopies(draft, NetworkDraft(draft), {node}, {40, 40}); break;
            default: draft.network[node].position = Point{static_cast<double>(random() % 500), 80};
            }
        });
    }

    void changeStage() {
        const Piece piece = any(board.pieces());
        board.setLevel(piece.level);
        board.select({piece.handle});
        const StageCommands commands(board);
        const Point offset{0.25 * static_cast<double>(random() % 40) - 5, 1.5};
        switch (random() % 5) {
        case 0: commands.shiftSelection(offset); break;
        case 1: commands.turnSelection(fromDegrees(15)); break;
        case 2: commands.stretchSelection({7, 4}); break;
        case 3: commands.duplicate(offset); break;
        default: commands.add("wall Fence { along [(0, 0), (4, 1)] }", "Fence");
        }
    }

    Command anyCommand() {
        return any<Command>({&RandomEdits::describe, &RandomEdits::changeOrDropClause, &RandomEdits::add,
                             &RandomEdits::remove, &RandomEdits::rename, &RandomEdits::duplicate,
                             &RandomEdits::changeSetting, &RandomEdits::changeSeed, &RandomEdits::changeCalendar,
                             &RandomEdits::changeNetwork, &RandomEdits::changeStage, &RandomEdits::changeStage});
    }

    /// Returns whether it changed anything.
    bool perform(Command command) {
        const std::string before = document.text();
        const Comments comments = commentsIn(document.script()->tree());
        const int steps = document.undoStack().count();
        losable.clear();
        (this->*command)();
        EXPECT_EQ(document.undoStack().count(), steps + (document.text() != before ? 1 : 0));
        EXPECT_THAT(document.script()->tree().broken, testing::IsEmpty());
        losable.merge(commentsIn(document.script()->tree()));
        for (const std::string& comment : comments) {
            EXPECT_TRUE(losable.contains(comment))
                << comment << " was lost by " << document.undoStack().undoText().toStdString();
        }
        return document.text() != before;
    }

    std::mt19937 random{11};
    Document document;
    Playback playback;
    /// Of a document that stays empty, since nothing here needs a take.
    Document idle;
    Simulator simulator{idle, playback, {}};
    StagePicker picker;
    FormSession forms{document, simulator, picker};
    NetworkSession network{forms};
    StageBoard board{forms, simulator};
    NoticeBar notice;
    /// Those within what the command deletes.
    Comments losable;
};

TEST_P(RandomEdits, AreOneStepEachKeepCommentsAndUndoExactly) {
    constexpr int kCommands = 80;
    document.reset({SourceFile{"example.trp", commented(bundledExample(GetParam())->text)}});
    std::vector<std::string> texts{document.text()};
    for (int command = 0; command < kCommands && !HasFailure(); ++command) {
        if (perform(anyCommand())) {
            texts.push_back(document.text());
        }
    }
    EXPECT_GT(texts.size(), kCommands / 2U);
    for (std::size_t step = texts.size() - 1; step > 0; --step) {
        document.undoStack().undo();
        ASSERT_EQ(document.text(), texts[step - 1]);
    }
    EXPECT_FALSE(document.modified());
    for (std::size_t step = 1; step < texts.size(); ++step) {
        document.undoStack().redo();
        ASSERT_EQ(document.text(), texts[step]);
    }
}

INSTANTIATE_TEST_SUITE_P(Example, RandomEdits, testing::Values("platform", "ward", "march", "university", "city-block"),
                         [](const auto& each) { return QString(each.param).remove('-').toStdString(); });

} // namespace
} // namespace troupe::test
