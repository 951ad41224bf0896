#include "editors/declaration/declaration_form.h"

#include "core/authoring/actors/profile.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/declaration/clause_row.h"
#include "editors/forms/form_parts.h"
#include "editors/forms/keyed_column.h"

#include <QMenu>
#include <QPushButton>

namespace troupe {
namespace {

using namespace authoring;

/// What a line of the form, or a few that belong together, is about.
struct Row {
    enum class Sort : std::uint8_t { Heading, Clause, Metric };

    Sort sort = Sort::Clause;
    Field field;
    const Form* form = nullptr;
    SlotShape shape;
};

/// Reads which rows a declaration has, and what could be added. It lasts until the next edit.
class FormPlan {
public:
    FormPlan(FormSession& session, Handle handle, const FormParts& parts)
        : session_(session),
          script_(session.script()),
          handle_(std::move(handle)),
          parts_(parts),
          heading_(lookUp(script_, {handle_})) {
        if (heading_.form == nullptr && handle_ == sceneHandle()) {
            heading_.form = &*std::ranges::find(formsOf(kDeclarationGroup), handle_.keyword, &Form::id);
        }
    }

    [[nodiscard]] std::vector<Row> rows() const {
        std::vector<Row> found;
        if (heading_.form == nullptr) {
            return found;
        }
        for (const SlotShape& shape : linesOf(script_, {handle_}, *heading_.form).shown) {
            if (hasLine(shape)) {
                found.push_back({Row::Sort::Heading, {handle_, {}, std::string(shape.name)}, heading_.form, shape});
            }
        }
        std::ranges::stable_sort(found, {}, [this](const Row& row) {
            return FormWords::rankOf(FormWords::find(handle_.keyword, FormWords::kHeading, row.field.slot));
        });
        for (const std::string& clause : clauses()) {
            addRows(clause, found);
        }
        std::erase_if(found, [this](const Row& row) {
            return parts_.onlyWhatIsSaid && row.sort != Row::Sort::Metric &&
                   lookUp(script_, row.field).text(row.field.slot).empty();
        });
        const auto isDescription = [](const Row& row) { return row.field.clause == "about"; };
        std::ranges::stable_partition(found, [&](const Row& row) { return isDescription(row) != isOnStage(); });
        if (!parts_.allBut) {
            std::ranges::stable_sort(found, {}, [this](const Row& row) {
                return std::ranges::find(parts_.names,
                                         row.field.clause.empty() ? "heading " + row.field.slot : row.field.clause);
            });
        }
        return found;
    }

    /// Differs whenever the row would be laid out otherwise.
    [[nodiscard]] QString keyOf(const Row& row) const {
        std::string key = row.field.clause + "\n" + row.field.slot + "\n" + std::to_string(row.field.ordinal);
        if (row.form != nullptr) {
            key.append("\n").append(skeletonOf(row.form->elements));
        }
        if (row.sort == Row::Sort::Metric) {
            key.append(script_.roleOf(*script_.find(handle_)));
        } else if (row.sort == Row::Sort::Clause) {
            for (const SlotShape& shape : linesOf(script_, row.field, *row.form).shown) {
                key.append(" ").append(shape.name);
            }
            const bool staysAsItIs =
                slotsOf(*row.form).size() <= 1 && switchesOf(*row.form).empty() && row.field.clause != "area";
            key.append(staysAsItIs || lookUp(script_, row.field).node == nullptr ? "" : " present");
        }
        return toQt(key);
    }

    /// The rows that could be added.
    [[nodiscard]] std::vector<Row> spareRows() const {
        std::vector<Row> found;
        if (heading_.form == nullptr) {
            return found;
        }
        for (const SlotShape& shape : linesOf(script_, {handle_}, *heading_.form).spare) {
            if (hasLine(shape) && canStandAlone(shape)) {
                found.push_back({Row::Sort::Heading, {handle_, {}, std::string(shape.name)}, heading_.form, shape});
            }
        }
        for (const std::string& clause : clauses()) {
            const std::size_t count = countOf(script_, {handle_, clause});
            for (const Form* form : variantsFor(clause)) {
                const bool repeats = form->repeats || clause == kParameters || clause == kPerformers;
                const bool isOnShow = count == 0 && isCommon(clause, *form) && form == variantsFor(clause).front();
                const bool takesSecond = !(count > 0 && clause == kPerformers && slotsOf(*form).size() == 1);
                if (!isOnShow && takesSecond && applies(clause) && (count == 0 || repeats) &&
                    (clause != "set" || !setsMetrics())) {
                    found.push_back({Row::Sort::Clause, {handle_, clause, {}, count}, form});
                }
            }
        }
        return found;
    }

    /// Those that have no line yet.
    [[nodiscard]] std::vector<Addition> metricAdditions() const {
        std::vector<Addition> found;
        if (std::ranges::count(clauses(), "set") == 0 || !setsMetrics() || isOnStage()) {
            return found;
        }
        for (const DeclaredMetric& metric : inheritedMetrics()) {
            if (startingValue(script_, *script_.find(handle_), metric.name()).from != script_.find(handle_)) {
                found.push_back(
                    {toQt(metric.name()), {}, [&session = session_, handle = handle_, name = metric.name()] {
                         const SlotBinding binding = bindMetric(session, handle, name);
                         binding.write(binding.usual.empty() ? exampleFor(*session.vocabulary(), binding.slot())
                                                             : binding.usual);
                     }});
            }
        }
        return found;
    }

private:
    [[nodiscard]] bool isOnStage() const {
        constexpr std::array kKeywords{"ground", "building", "wall", "door", "place",    "prop",   "props",  "path",
                                       "level",  "stairs",   "ramp", "road", "crossing", "camera", "picture"};
        return std::ranges::count(kKeywords, handle_.keyword) > 0;
    }

    /// These two hold back what the grammar allows and the checker would refuse.
    [[nodiscard]] bool canStandAlone(const SlotShape& shape) const {
        return shape.name != "to" && (shape.name != "most" || heading_.node->find("hosts") != nullptr);
    }

    [[nodiscard]] bool applies(const std::string& clause) const {
        if (handle_.keyword == "setting" && clause != "about") {
            return sortOf(script_, *script_.find(handle_)).kind == (clause == "one" ? Kind::Text : Kind::Number);
        }
        if (handle_.keyword == "action" && (clause == "part" || clause == "meet" || clause == "patience")) {
            return script_.holderOf(*script_.find(handle_), "parts").node->items("parts").size() > 1;
        }
        return handle_.keyword != "role" || clause != "body";
    }

    [[nodiscard]] bool setsMetrics() const { return handle_.keyword != "trait"; }

    [[nodiscard]] bool hasLine(const SlotShape& shape) const {
        const bool isOwnName = shape.name == "name";
        const bool isList = shape.kind == ElementKind::Parameters || shape.kind == ElementKind::Parts;
        return !isOwnName && !isList && parts_.includes("heading " + std::string(shape.name));
    }

    [[nodiscard]] std::string_view groupOf(const std::string& clause) const {
        return lookUp(script_, {handle_, clause}).group;
    }

    [[nodiscard]] std::vector<const Form*> variantsFor(const std::string& clause) const {
        return variantsOf(groupOf(clause), clause == kPerformers ? "part" : clause);
    }

    [[nodiscard]] bool isCommon(const std::string& clause, const Form& form) const {
        const SlotWords* words = FormWords::firstOf(groupOf(clause), form);
        const bool isInherited =
            heading_.node != nullptr && heading_.node->find("parent") != nullptr && clause == kPerformers;
        return words != nullptr && words->whenEmpty != nullptr && applies(clause) && !isInherited &&
               !(clause == "about" && isOnStage());
    }

    /// In the order of the table of words.
    [[nodiscard]] std::vector<std::string> clauses() const {
        std::vector<std::pair<std::size_t, std::string>> ranked;
        for (const SlotShape& shape : slotsOf(*heading_.form)) {
            if (shape.kind == ElementKind::Parameters || shape.kind == ElementKind::Parts) {
                ranked.emplace_back(0, shape.kind == ElementKind::Parts ? kPerformers : kParameters);
            }
        }
        if (const std::string_view group = blockGroupOf(*heading_.form); !group.empty()) {
            for (const Form& form : formsOf(group)) {
                // A network's nodes have their own editor, and a former name is kept by renaming, not by the author.
                if (blockGroupOf(form).empty() && form.id != "formerly") {
                    ranked.emplace_back(FormWords::rankOf(FormWords::firstOf(group, form)), form.id);
                }
            }
        }
        std::ranges::sort(ranked);
        std::vector<std::string> found;
        for (auto& [rank, clause] : ranked) {
            if (parts_.includes(clause) && std::ranges::count(found, clause) == 0) {
                found.push_back(std::move(clause));
            }
        }
        return found;
    }

    [[nodiscard]] std::vector<DeclaredMetric> inheritedMetrics() const {
        const Declared* declared = script_.find(handle_);
        std::vector<DeclaredMetric> metrics = metricsOf(script_, script_.roleOf(*declared));
        std::erase_if(metrics, [&](const DeclaredMetric& each) { return each.derived() || each.role == declared; });
        return metrics;
    }

    /// The metric that a `set` clause gives a value to. Empty if it does anything else.
    [[nodiscard]] std::string metricSetBy(const Node& clause) const {
        const Node& change = clause["change"];
        return setsMetrics() && change.text == "=" && isName(change.children.front()) ? change.children.front().text
                                                                                      : std::string();
    }

    void addRows(const std::string& clause, std::vector<Row>& rows) const {
        const auto addMetric = [&](const std::string& name) {
            rows.push_back({Row::Sort::Metric, {handle_, "set", name}});
        };
        if (clause == "set" && isOnStage()) {
            std::ranges::for_each(inheritedMetrics(), addMetric, &DeclaredMetric::name);
        }
        const std::size_t count = countOf(script_, {handle_, clause});
        for (std::size_t ordinal = 0; ordinal < count; ++ordinal) {
            const Field field{handle_, clause, {}, ordinal};
            const Written written = lookUp(script_, field);
            if (const std::string metric = clause == "set" ? metricSetBy(*written.node) : ""; !metric.empty()) {
                addMetric(metric);
            } else {
                rows.push_back({Row::Sort::Clause, field, written.form});
            }
        }
        if (const Form* form = variantsFor(clause).front(); count == 0 && isCommon(clause, *form)) {
            rows.push_back({Row::Sort::Clause, {handle_, clause}, form});
        }
    }

    FormSession& session_;
    const Script& script_;
    Handle handle_;
    const FormParts& parts_;
    Written heading_;
};

QWidget* makeRows(FormSession& session, const Handle& declaration, const FormParts& parts) {
    auto rows = std::make_shared<QHash<QString, Row>>();
    const auto keys = [&session, declaration, parts, rows] {
        const FormPlan plan(session, declaration, parts);
        QStringList found;
        rows->clear();
        for (const Row& row : plan.rows()) {
            found.append(plan.keyOf(row));
            rows->insert(found.back(), row);
        }
        return found;
    };
    const auto make = [&session, rows](const QString& key) {
        const Row row = rows->value(key);
        return row.sort == Row::Sort::Heading  ? makeHeadingLine(session, row.field, *row.form, row.shape)
               : row.sort == Row::Sort::Metric ? makeMetricLine(session, row.field.declaration, row.field.slot)
                                               : makeClauseRow(session, row.field, *row.form);
    };
    return new KeyedColumn(session, keys, make, 6);
}

/// Does what can be added if that is only one thing, and otherwise lists them.
void offerAdditions(FormSession& session, const Handle& declaration, const FormParts& parts, QPushButton& button) {
    const FormPlan plan(session, declaration, parts);
    std::vector<Addition> additions;
    for (const Row& row : plan.spareRows()) {
        additions.push_back(row.sort == Row::Sort::Heading ? slotAddition(session, row.field, *row.form, row.shape)
                                                           : clauseAddition(session, row.field, *row.form));
    }
    const std::vector<Addition> metrics = plan.metricAdditions();
    if (additions.size() == 1 && metrics.empty() && additions.front().add && !parts.invitation.isEmpty()) {
        additions.front().add();
        return;
    }
    auto* menu = new QMenu(&button);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setToolTipsVisible(true);
    std::ranges::for_each(additions, [menu](const Addition& each) { each.offerIn(*menu); });
    if (!metrics.empty()) {
        QMenu* values = menu->addMenu(FormWords::tr("A value of its own for"));
        std::ranges::for_each(metrics, [values](const Addition& each) { each.offerIn(*values); });
    }
    menu->popup(button.mapToGlobal(button.rect().bottomLeft()));
}

} // namespace

bool FormParts::includes(std::string_view part) const {
    return (std::ranges::count(names, part) > 0) != allBut;
}

QWidget* makeDeclarationForm(FormSession& session, const Handle& declaration) {
    return makeDeclarationForm(session, declaration, {.allBut = true});
}

QWidget* makeDeclarationForm(FormSession& session, const Handle& declaration, const FormParts& parts) {
    QPushButton* add = makeButton(parts.invitation.isEmpty() ? FormWords::tr("+ Add") : parts.invitation, "add");
    add->setObjectName(parts.allBut || parts.names.empty() ? "add" : "add " + toQt(parts.names.front()));
    QObject::connect(add, &QPushButton::clicked, add,
                     [&session, declaration, parts, add] { offerAdditions(session, declaration, parts, *add); });
    QWidget* form = makeForm();
    form->setObjectName("declarationForm");
    form->layout()->addWidget(makeRows(session, declaration, parts));
    form->layout()->addWidget(makeStrip({add}));
    session.follow(form, [&session, form, add, declaration, parts] {
        const bool editable = lookUp(session.script(), {declaration}).editable;
        form->setEnabled(editable);
        add->parentWidget()->setVisible(editable && !parts.onlyWhatIsSaid &&
                                        !FormPlan(session, declaration, parts).spareRows().empty());
    });
    return form;
}

} // namespace troupe
