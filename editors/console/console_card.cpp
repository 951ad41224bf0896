#include "editors/console/console_card.h"

#include "core/scenario/lexer.h"
#include "core/simulation/inquiry/question.h"
#include "editors/common/flow_layout.h"
#include "editors/common/mnemonic.h"
#include "editors/common/paragraph.h"
#include "editors/common/theme.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/forms/form_parts.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace troupe {
namespace {

constexpr std::size_t kMostRowsShown = 60;
constexpr int kWidestLink = 265;

QLabel* makeCardParagraph(const QString& name, const char* look) {
    QLabel* label = makeParagraph(name, look);
    // A long word must not widen the panel.
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    label->setSizePolicy(policy);
    return label;
}

QString rowsOf(const Answer& answer) {
    const bool isList = answer.kind == Answer::Kind::Several || answer.unknowns.size() == 1;
    QStringList rows;
    for (const auto& row : std::span(answer.rows).first(std::min(answer.rows.size(), kMostRowsShown))) {
        QStringList cells;
        for (const std::string& cell : row) {
            const bool isNamed = !answer.unknowns.empty() && (!isList || rows.isEmpty());
            cells << (isNamed ? toQt(answer.unknowns[static_cast<std::size_t>(cells.size())]) + " = " : "") +
                         toQt(cell);
        }
        rows << cells.join(", ");
    }
    return rows.join(isList ? ", " : "\n");
}

} // namespace

QWidget* makeConsoleLink(const QString& text, const QString& tip, std::function<void()> act) {
    QPushButton* link = makeCommand({}, "link", std::move(act));
    link->ensurePolished();
    link->setText(withoutMnemonic(link->fontMetrics().elidedText(text, Qt::ElideMiddle, kWidestLink)));
    link->setAccessibleName(text);
    link->setToolTip(plainToolTip(tip));
    return link;
}

ConsoleCard::ConsoleCard(const QString& typed)
    : context_(makeLabel({}, "muted")),
      result_(makeCardParagraph("result", "answer")),
      trouble_(makeCardParagraph("trouble", "problem")),
      note_(makeCardParagraph("note", "muted")),
      offers_(new QWidget) {
    setProperty("look", "card");
    QLabel* line = makeCardParagraph("typed", "typed");
    line->setText(typed);
    context_->setObjectName("context");
    context_->setMaximumWidth(kWidestLink / 2);
    new FlowLayout(offers_, 0);
    QWidget* heading = makeStrip({line, context_}, 0);
    heading->layout()->setAlignment(context_, Qt::AlignTop);
    QBoxLayout* column = makeColumn(this);
    column->setContentsMargins(10, 7, 10, 7);
    column->setSpacing(4);
    for (QWidget* part : std::initializer_list<QWidget*>{heading, trouble_, result_, note_, offers_}) {
        column->addWidget(part);
    }
    display({}, {}, {});
}

void ConsoleCard::setContext(const QString& context) {
    context_->setText(context_->fontMetrics().elidedText(context, Qt::ElideMiddle, context_->maximumWidth()));
    context_->setToolTip(plainToolTip(context));
}

void ConsoleCard::showNote(const QString& note) {
    display({}, {}, note);
}

void ConsoleCard::showResult(const QString& result, const QString& note) {
    display(result, {}, note);
}

void ConsoleCard::showTrouble(const QString& trouble, const QString& excerpt) {
    display({}, trouble, excerpt);
}

void ConsoleCard::showAnswer(const Answer& answer, const std::string& asked) {
    const auto total = static_cast<qulonglong>(answer.total);
    if (answer.kind == Answer::Kind::Mistake) {
        showMistake(answer.mistake, asked);
    } else if (answer.kind == Answer::Kind::Speech) {
        showResult(rowsOf(answer), tr("Some of what could be said."));
    } else if (answer.kind != Answer::Kind::Bindings && answer.kind != Answer::Kind::Several) {
        showResult(rowsOf(answer));
    } else if (total == 0) {
        showResult(answer.kind == Answer::Kind::Bindings ? tr("Nobody and nothing makes this true.")
                                                         : tr("There are none."));
    } else {
        showResult(rowsOf(answer), total > kMostRowsShown ? tr("The first %1 of %2.").arg(kMostRowsShown).arg(total)
                                                          : tr("In all: %1").arg(total));
    }
}

void ConsoleCard::showMistake(const Diagnostic& mistake, const std::string& asked) {
    const SourceLocation& place = mistake.location;
    QString where;
    if (!place.file.empty()) {
        where = tr("In %1, line %2.").arg(toQt(place.file), QString::number(place.line));
    } else if (place.range.end > place.range.begin && place.range.end <= asked.size()) {
        where = tr("At column %1: %2").arg(QString::number(place.column), toQt(slice(asked, place.range)));
    }
    showTrouble(asSentence(mistake.message), where);
}

void ConsoleCard::offer(const QString& text, const QString& name, const QString& tip, std::function<void()> act) {
    QWidget* link = makeConsoleLink(text, tip, std::move(act));
    link->setObjectName(name);
    offers_->layout()->addWidget(link);
    offers_->show();
}

QString ConsoleCard::summary() const {
    QStringList parts{trouble_->text(), result_->text(), note_->text()};
    parts.removeAll(QString());
    return parts.join('\n');
}

void ConsoleCard::display(const QString& result, const QString& trouble, const QString& note) {
    for (const auto& [label, text] :
         {std::pair(result_, result), std::pair(trouble_, trouble), std::pair(note_, note)}) {
        label->setText(text);
        label->setHidden(text.isEmpty());
    }
    // One of them may be what has asked for this.
    for (QPushButton* link : offers_->findChildren<QPushButton*>()) {
        offers_->layout()->removeWidget(link);
        link->hide();
        link->deleteLater();
    }
    offers_->hide();
    setAccessibleName(summary());
}

} // namespace troupe
