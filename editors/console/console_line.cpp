#include "editors/console/console_line.h"

#include "core/program/outline.h"
#include "editors/common/theme.h"
#include "editors/common/wording.h"
#include "editors/console/inquirer.h"
#include "editors/console/reply.h"
#include "editors/playback/workspace.h"

#include <QKeyEvent>
#include <QSettings>

namespace troupe {
namespace {

constexpr auto kHistoryKey = "console/history";
constexpr qsizetype kLongestHistory = 200;
constexpr qsizetype kMostCompletions = 8;
constexpr int kLongestLine = 4000;

/// The names that could be meant in any expression, or after a dot.
std::vector<std::string> namesLike(const std::string& word, bool isMember, const Outline& outline) {
    const std::string text = (isMember ? "function f = a." : "function f = ") + word;
    return completionsAt(text, static_cast<std::uint32_t>(text.size()), outline);
}

} // namespace

ConsoleLine::ConsoleLine(Inquirer& inquirer, QSettings& settings)
    : inquirer_(inquirer),
      settings_(settings),
      history_(settings.value(kHistoryKey).toStringList()),
      recalled_(history_.size()) {
    setObjectName("consoleLine");
    setAccessibleName(tr("Question or command"));
    setPlaceholderText(tr("Ask, or tell somebody what to do"));
    setToolTip(
        tr("Up and Down bring back earlier lines. Tab completes a word, and Ctrl+Space lists what could come next."));
    setFont(theme::codeFont());
    setMaxLength(kLongestLine);
    connect(this, &QLineEdit::textEdited, this, [this] { findCompletions(false); });
    connect(this, &QLineEdit::returnPressed, this, &ConsoleLine::enter);
}

void ConsoleLine::complete(const QString& word) {
    const qsizetype start = startOfWord();
    setSelection(static_cast<int>(start), static_cast<int>(cursorPosition() - start));
    insert(word);
    setCompletions({});
    setFocus();
}

void ConsoleLine::propose(const QString& line) {
    setText(line);
    setCompletions({});
    setFocus();
}

bool ConsoleLine::event(QEvent* event) {
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
    const QKeyCombination key = isKey ? static_cast<QKeyEvent*>(event)->keyCombination() : QKeyCombination();
    // With nothing typed, Undo is about the last command.
    if (event->type() == QEvent::ShortcutOverride && key.key() == Qt::Key_Z &&
        key.keyboardModifiers().testFlag(Qt::ControlModifier) && text().isEmpty()) {
        return false;
    }
    const bool completes = key == QKeyCombination(Qt::Key_Tab) && !completions_.isEmpty();
    if (!completes && key != (Qt::CTRL | Qt::Key_Space)) {
        return QLineEdit::event(event);
    }
    if (event->type() == QEvent::KeyPress) {
        completes ? complete(QString(completions_.front())) : findCompletions(true);
    }
    event->accept();
    return true;
}

void ConsoleLine::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        recall(event->key() == Qt::Key_Up ? -1 : 1);
    } else if (event->key() == Qt::Key_Escape && !completions_.isEmpty()) {
        setCompletions({});
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void ConsoleLine::enter() {
    const QString line = text().trimmed();
    if (line.isEmpty()) {
        return;
    }
    history_.removeAll(line);
    history_ << line;
    history_ = history_.last(std::min(history_.size(), kLongestHistory));
    settings_.setValue(kHistoryKey, history_);
    recalled_ = history_.size();
    propose({});
    emit entered(line);
}

void ConsoleLine::recall(qsizetype steps) {
    draft_ = recalled_ == history_.size() ? text() : draft_;
    recalled_ = std::clamp<qsizetype>(recalled_ + steps, 0, history_.size());
    propose(history_.value(recalled_, draft_));
}

qsizetype ConsoleLine::startOfWord() const {
    const QString typed = text();
    qsizetype start = cursorPosition();
    while (start > 0 && (typed[start - 1].isLetterOrNumber() || typed[start - 1] == '_')) {
        --start;
    }
    return start;
}

void ConsoleLine::findCompletions(bool evenOfNothing) {
    const QString before = text().first(cursorPosition());
    const QString word = before.sliced(startOfWord());
    const bool isMember = before.chopped(word.size()).endsWith('.');
    if ((word.isEmpty() && !isMember && !evenOfNothing) || (!word.isEmpty() && word.front().isDigit())) {
        setCompletions({});
        return;
    }
    const std::string line = withOwnViewpoint({before.toStdString()}).text;
    std::vector<std::string> words = isMember || looksLikeFormula(line)
                                         ? std::vector<std::string>()
                                         : continuationsOf(*inquirer_.phrasebook(), line);
    // The first word could begin either.
    if (words.empty() || !toQt(line).trimmed().contains(' ')) {
        const Outline& outline = *inquirer_.workspace().simulator.check().outline;
        std::ranges::move(namesLike(word.toStdString(), isMember, outline), std::back_inserter(words));
    }
    QStringList found;
    for (auto each = words.begin(); each != words.end() && found.size() < kMostCompletions; ++each) {
        if (!found.contains(toQt(*each)) && toQt(*each) != word) {
            found << toQt(*each);
        }
    }
    setCompletions(found);
}

void ConsoleLine::setCompletions(QStringList words) {
    if (words != completions_) {
        completions_ = std::move(words);
        emit completionsChanged();
    }
}

} // namespace troupe
