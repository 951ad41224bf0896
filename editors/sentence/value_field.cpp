#include "editors/sentence/value_field.h"

#include "editors/common/restyle.h"
#include "editors/common/wording.h"

#include <QKeyEvent>
#include <QToolTip>

#include <climits>

namespace troupe {

ValueField::ValueField(Commit commit, QWidget* parent) : QLineEdit(parent), commit_(std::move(commit)) {
    setMaxLength(INT_MAX);
    connect(this, &QLineEdit::editingFinished, this, &ValueField::finish);
    connect(this, &QLineEdit::textChanged, this, &QWidget::updateGeometry);
}

void ValueField::display(const QString& text) {
    displayed_ = text;
    // Unless it is being mended, what was refused goes with the next change to the document.
    if (!complaint_.isEmpty() && !isUndoAvailable()) {
        setModified(false);
        complain({});
    }
    if (!isModified() && text != this->text()) {
        setText(text);
        setCursorPosition(0);
    }
}

QSize ValueField::sizeHint() const {
    constexpr int kFrame = 20;
    constexpr int kActionWidth = 26;
    const int words = fontMetrics().horizontalAdvance(text().isEmpty() ? placeholderText() + ".." : text());
    return {std::max(words, 20) + kFrame + kActionWidth * static_cast<int>(actions().size()),
            QLineEdit::sizeHint().height()};
}

bool ValueField::event(QEvent* event) {
    const auto* key = dynamic_cast<const QKeyEvent*>(event);
    // With nothing typed, these keys are for the document's history and not the field's.
    if (event->type() == QEvent::ShortcutOverride && (!isModified() || !isUndoAvailable()) &&
        (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))) {
        return false;
    }
    if (event->type() == QEvent::KeyPress && key->key() == Qt::Key_Escape && isModified()) {
        complain({});
        setText(displayed_);
        return true;
    }
    return QLineEdit::event(event);
}

void ValueField::finish() {
    if (!isModified()) {
        return;
    }
    const QString typed = text();
    setModified(false);
    complain(commit_(typed.trimmed()));
    setText(complaint_.isEmpty() ? displayed_ : typed);
    setModified(!complaint_.isEmpty());
}

void ValueField::complain(const QString& complaint) {
    if (std::exchange(complaint_, complaint) != complaint) {
        setToolTip(plainToolTip(complaint));
        restyle(*this, "refused", !complaint.isEmpty());
        QToolTip::showText(mapToGlobal(rect().bottomLeft()), toolTip(), this);
    }
}

} // namespace troupe
