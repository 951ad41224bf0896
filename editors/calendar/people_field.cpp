#include "editors/calendar/people_field.h"

#include "editors/calendar/calendar_text.h"
#include "editors/common/mnemonic.h"
#include "editors/common/natural_order.h"
#include "editors/common/theme.h"
#include "editors/common/wording.h"

#include <QCompleter>
#include <QMenu>

namespace troupe {
namespace {

using Kind = Party::Kind;

constexpr auto kSeparator = "; ";

class LastNameCompleter final : public QCompleter {
public:
    LastNameCompleter(const QStringList& names, QLineEdit* field) : QCompleter(names, field), field_(field) {
        setCaseSensitivity(Qt::CaseInsensitive);
        setFilterMode(Qt::MatchContains);
    }

    [[nodiscard]] QStringList splitPath(const QString& path) const override {
        return {path.section(';', -1).trimmed()};
    }

    [[nodiscard]] QString pathFromIndex(const QModelIndex& index) const override {
        const QString earlier = field_->text().section(';', 0, -2);
        return (field_->text().contains(';') ? earlier + kSeparator : QString()) + index.data().toString();
    }

private:
    QLineEdit* field_;
};

} // namespace

std::vector<std::string> termsOfKind(const Roster& roster, std::initializer_list<Kind> kinds) {
    std::vector<std::string> terms;
    for (const Kind kind : kinds) {
        const auto first = std::ssize(terms);
        for (const auto& [term, party] : roster.parties) {
            if (party.kind == kind) {
                terms.push_back(term);
            }
        }
        const auto unquoted = [](std::string_view term) { return term.substr(term.starts_with('"') ? 1 : 0); };
        std::ranges::sort(terms.begin() + first, terms.end(), naturallyBefore, unquoted);
    }
    return terms;
}

PeopleField::PeopleField(const Roster& roster, std::vector<std::string> terms, QWidget* parent)
    : QLineEdit(wordedTerms(terms, kSeparator), parent), roster_(roster), original_(std::move(terms)) {
    setPlaceholderText(tr("People, groups or roles, with ; between them"));
    QStringList names;
    for (const std::string& term : termsOfKind(roster, {Kind::Person, Kind::Group, Kind::Member})) {
        names << toQt(shownTerm(term));
    }
    setCompleter(new LastNameCompleter(names, this));
    QAction* choose = addAction(theme::icon("down"), TrailingPosition);
    choose->setText(tr("Choose from a list"));
    connect(choose, &QAction::triggered, this, &PeopleField::offerMenu);
}

std::vector<std::string> PeopleField::terms() const {
    if (text() == wordedTerms(original_, kSeparator)) {
        return original_;
    }
    std::vector<std::string> found;
    for (const QString& name : text().split(';')) {
        if (std::string term = roster_.termFor(name.trimmed().toStdString());
            !term.empty() && std::ranges::count(found, term) == 0) {
            found.push_back(std::move(term));
        }
    }
    return found;
}

void PeopleField::offerMenu() {
    QMenu menu(this);
    std::vector<std::string> chosen = terms();
    for (const Kind kind : {Kind::Group, Kind::Person}) {
        for (const std::string& term : termsOfKind(roster_, {kind})) {
            QAction* action = menu.addAction(withoutMnemonic(toQt(shownTerm(term))), [&, term] {
                if (std::erase(chosen, term) == 0) {
                    chosen.push_back(term);
                }
                setText(wordedTerms(chosen, kSeparator));
            });
            action->setCheckable(true);
            action->setChecked(std::ranges::count(chosen, term) > 0);
        }
        menu.addSeparator();
    }
    menu.setMinimumWidth(width());
    menu.exec(mapToGlobal(rect().bottomLeft()));
}

} // namespace troupe
