#include "editors/sentence/sentence_builder.h"

#include "core/authoring/actors/spread.h"
#include "core/authoring/typed_values.h"
#include "editors/common/flow_layout.h"
#include "editors/common/library_words.h"
#include "editors/common/mnemonic.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/sentence/chips.h"
#include "editors/sentence/offer_popup.h"
#include "editors/sentence/stage_picker.h"
#include "editors/sentence/value_field.h"

#include <QApplication>
#include <QColorDialog>
#include <QPainter>
#include <QPointer>
#include <QPushButton>
#include <QRegularExpression>

namespace troupe {
namespace {

using authoring::Kind;
using authoring::Phrase;
using authoring::PhrasePath;
using authoring::Section;
using Joint = authoring::Sentence::Joint;

constexpr int kWidestChip = 220;

bool isTyped(const Phrase& phrase) {
    return phrase.form != Phrase::Form::Built && phrase.form != Phrase::Form::Name;
}

QString structureOf(const Phrase& phrase) {
    QString structure =
        isTyped(phrase) ? QString("%1.%2").arg(static_cast<int>(phrase.form)).arg(static_cast<int>(phrase.sort.kind))
                        : worded(phrase.wording);
    for (const Phrase& part : phrase.parts) {
        structure += "(" + structureOf(part) + ")";
    }
    return structure;
}

/// Such as "phrase 0.1", by which the keyboard finds its way back after an edit.
QString nameOf(const PhrasePath& path) {
    QStringList steps;
    for (const std::size_t step : path) {
        steps.append(QString::number(step));
    }
    return "phrase " + steps.join('.');
}

QString fieldTextOf(const Phrase& phrase) {
    return phrase.form == Phrase::Form::Words ? worded(phrase.wording) : toQt(phrase.text);
}

bool isOperator(const Phrase& phrase) {
    return phrase.pattern != nullptr &&
           (phrase.pattern->section == Section::Logic || phrase.pattern->section == Section::Sums);
}

bool needsBrackets(const Phrase& whole, const Phrase& part) {
    return (isOperator(part) && part.parts.size() > 1) ||
           (isOperator(whole) && whole.parts.size() == 1 && part.pattern);
}

/// Whether it is script that the builder has no words for, as a name that the author makes up is not.
bool isRaw(const Phrase& phrase) {
    return phrase.form == Phrase::Form::Script && !phrase.text.empty() && phrase.slot.wanted.kind != Kind::MemberName;
}

QIcon swatchOf(const QColor& colour) {
    QPixmap pixmap(32, 32);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    fillRounded(painter, pixmap.rect(), colour, 7);
    painter.end();
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Disabled);
    return icon;
}

QString invitationFor(Joint joint, Kind kind) {
    switch (joint) {
    case Joint::Also: return SentenceBuilder::tr("+ Effect");
    case Joint::Then: return SentenceBuilder::tr("+ Step");
    case Joint::Comma:
        return kind == Kind::Members ? SentenceBuilder::tr("+ Member") : SentenceBuilder::tr("+ Another");
    default: return SentenceBuilder::tr("+ Condition");
    }
}

QString promptFor(const authoring::Sort& wanted) {
    if (wanted.kind == Kind::Point) {
        return SentenceBuilder::tr("Click a point on the stage.");
    }
    return wanted.role.empty() || wanted.role == "Thing"
               ? SentenceBuilder::tr("Click somebody, something or somewhere on the stage.")
               : SentenceBuilder::tr("Click any %1 on the stage.").arg(toQt(wanted.role));
}

} // namespace

SentenceBuilder::SentenceBuilder(StagePicker& picker, Options options, QWidget* parent)
    : QWidget(parent), picker_(picker), options_(std::move(options)) {
    makeColumn(this);
}

void SentenceBuilder::display(std::shared_ptr<const authoring::Vocabulary> vocabulary, const authoring::Slot& slot,
                              const std::string& text) {
    sentence_.emplace(std::move(vocabulary), slot, text);
    QString structure = QString::number(static_cast<int>(sentence_->joint()));
    for (const Phrase& row : sentence_->rows()) {
        structure += "\n" + structureOf(row);
    }
    if (std::exchange(structure_, structure) != structure) {
        rebuild();
    }
    emit displayed();
}

void SentenceBuilder::rebuild() {
    const QWidget* focused = QApplication::focusWidget();
    const QString focusedName = focused != nullptr && isAncestorOf(focused) ? focused->objectName() : QString();
    if (lines_ != nullptr) {
        discard(lines_, this);
    }
    lines_ = new QWidget;
    makeColumn(lines_)->setSpacing(4);
    const std::size_t rows = sentence_->rows().size();
    const Joint joint = sentence_->joint();
    QLayout* line = startLine();
    for (std::size_t row = 0; row < rows; ++row) {
        if (row > 0) {
            line = joint == Joint::Comma ? line : startLine();
            addJoint(*line, row);
        }
        const Phrase& phrase = sentence_->rows()[row];
        addPhrase(*line, {row}, rows > 1 && isOperator(phrase) && phrase.parts.size() > 1);
        addRowButtons(*line, row);
    }
    if (rows == 0 && !options_.usual.empty()) {
        line->addWidget(makeField({0}));
    } else if (rows == 0) {
        line->addWidget(makeChip(options_.whenEmpty.isEmpty() ? tr("choose…") : options_.whenEmpty,
                                 options_.invites ? "add" : "blank", {0}));
    } else if (options_.extensible && joint != Joint::None) {
        line->addWidget(makeChip(invitationFor(joint, sentence_->at({rows}).slot.wanted.kind), "add", {rows}));
    }
    layout()->addWidget(lines_);
    lines_->show();
    if (auto* successor = focusedName.isEmpty() ? nullptr : lines_->findChild<QWidget*>(focusedName)) {
        successor->setFocus();
    }
}

QLayout* SentenceBuilder::startLine() {
    auto* line = new QWidget;
    lines_->layout()->addWidget(line);
    return new FlowLayout(line);
}

void SentenceBuilder::addJoint(QLayout& line, std::size_t row) {
    const Joint joint = sentence_->joint();
    if (joint == Joint::And || joint == Joint::Or) {
        QPushButton* button = makeButton(joint == Joint::And ? tr("and") : tr("or"), "joint");
        button->setObjectName("joint " + QString::number(row));
        button->setToolTip(joint == Joint::And ? tr("All must hold. Click if one is enough.")
                                               : tr("One is enough. Click if all must hold."));
        connect(button, &QPushButton::clicked, this, [this] { emit edited(sentence_->withOtherJoint()); });
        line.addWidget(button);
    } else if (joint != Joint::Comma || !options_.extensible) {
        line.addWidget(makeLabel(joint == Joint::Then ? tr("then") : tr("and"), "word"));
    }
}

void SentenceBuilder::addRowButtons(QLayout& line, std::size_t row) {
    const auto add = [&](const QString& icon, const QString& text, auto edit) {
        QPushButton* button = makeIconButton(icon, text);
        button->setObjectName(icon + " " + QString::number(row));
        connect(button, &QPushButton::clicked, this, [this, edit, row] { emit edited((*sentence_.*edit)(row)); });
        line.addWidget(button);
    };
    if (row > 0 && sentence_->joint() == Joint::Then) {
        add("up", tr("Move up"), &authoring::Sentence::withRowMovedUp);
    }
    if (sentence_->rows().size() > 1 ? options_.extensible : !options_.whenEmpty.isEmpty()) {
        add("close", tr("Remove"), &authoring::Sentence::withoutRow);
    }
}

void SentenceBuilder::addWords(QLayout& line, const Path& path) {
    const Phrase& phrase = sentence_->at(path);
    if (phrase.form != Phrase::Form::Built) {
        line.addWidget(isTyped(phrase) ? makeField(path) : makeChip(worded(phrase.wording), "name", path));
        return;
    }
    static const QRegularExpression kPiece(
        QString("%1(\\d)|[^%1%2]+").arg(QChar(authoring::kGapMark), toQt(authoring::kBreakMark)));
    bool hasVerb = false;
    for (const QRegularExpressionMatch& piece : kPiece.globalMatch(worded(phrase.wording))) {
        const QString words = piece.captured().trimmed();
        if (const std::size_t gap = piece.captured(1).toUInt(); gap > 0 && gap <= phrase.parts.size()) {
            Path inner = path;
            inner.push_back(gap - 1);
            addPhrase(line, inner, needsBrackets(phrase, phrase.parts[gap - 1]));
        } else if (!words.isEmpty() && std::exchange(hasVerb, true)) {
            line.addWidget(makeLabel(words, "word"));
        } else if (!words.isEmpty()) {
            line.addWidget(makeChip(words, "verb", path));
        }
    }
}

void SentenceBuilder::addPhrase(QLayout& line, const Path& path, bool inBrackets) {
    if (inBrackets) {
        line.addWidget(makeLabel("(", "word"));
    }
    addWords(line, path);
    if (inBrackets) {
        line.addWidget(makeLabel(")", "word"));
    }
}

QPushButton* SentenceBuilder::makeChip(const QString& text, const char* look, const Path& path) {
    QPushButton* chip = makeButton({}, look);
    chip->setText(withoutMnemonic(fontMetrics().elidedText(text, Qt::ElideRight, kWidestChip)));
    chip->setObjectName(nameOf(path));
    chip->setAccessibleDescription(accessibleName());
    if (const authoring::Pattern* pattern = sentence_->at(path).pattern; pattern && pattern->declared) {
        chip->setToolTip(plainToolTip(libraryText(pattern->declared->about())));
    }
    connect(chip, &QPushButton::clicked, this, [this, path, chip] { offer(path, *chip); });
    return chip;
}

QWidget* SentenceBuilder::makeField(const Path& path) {
    auto* field = new ValueField([this, path](const QString& typed) { return type(path, typed); });
    field->setObjectName(nameOf(path));
    field->setAccessibleName(accessibleName());
    field->setProperty("look", isRaw(sentence_->at(path)) ? "script" : "");
    field->setPlaceholderText(sentence_->rows().empty() ? options_.whenEmpty : QString());
    addFieldActions(*field, path);
    QAction* more = field->addAction(smallIcon("down"), QLineEdit::TrailingPosition);
    more->setText(tr("Choose something else"));
    more->setShortcut(Qt::ALT | Qt::Key_Down);
    more->setShortcutContext(Qt::WidgetShortcut);
    connect(more, &QAction::triggered, this, [this, path, field] { offer(path, *field); });
    connect(this, &SentenceBuilder::displayed, field,
            [this, path, field] { field->display(fieldTextOf(sentence_->at(path))); });
    return field;
}

void SentenceBuilder::addFieldActions(ValueField& field, const Path& path) {
    const Phrase& phrase = sentence_->at(path);
    if (phrase.form == Phrase::Form::Words && phrase.sort.kind == Kind::Colour) {
        QAction* swatch = field.addAction(QIcon(), QLineEdit::LeadingPosition);
        swatch->setText(tr("Choose a colour"));
        connect(swatch, &QAction::triggered, this, [this, path] { askForColour(path); });
        connect(this, &SentenceBuilder::displayed, swatch,
                [this, path, swatch] { swatch->setIcon(swatchOf(QColor(fieldTextOf(sentence_->at(path))))); });
    } else if (phrase.form == Phrase::Form::Figure && phrase.sort.kind == Kind::Point && picker_.hasStage() &&
               canBePicked(phrase.slot.wanted)) {
        QAction* pointer = field.addAction(smallIcon("pick"), QLineEdit::LeadingPosition);
        pointer->setText(tr("Pick on the stage"));
        connect(pointer, &QAction::triggered, this, [this, path] { pick(path); });
    }
}

void SentenceBuilder::askForColour(const Path& path) {
    const QPointer<SentenceBuilder> alive(this);
    const auto replace = replacer(path);
    const QColor present(fieldTextOf(sentence_->at(path)));
    const QColor colour =
        QColorDialog::getColor(present.isValid() ? present : Qt::gray, window(), tr("Choose a colour"));
    if (alive && colour.isValid()) {
        replace(spellText(colour.name().toStdString()));
    }
}

std::function<void(const std::string&)> SentenceBuilder::replacer(const Path& path) {
    return [this, path, text = sentence_->text(), structure = structure_](const std::string& script) {
        if (text == sentence_->text() && structure == structure_) {
            emit edited(sentence_->with(path, script));
        }
    };
}

void SentenceBuilder::offer(const Path& path, const QWidget& anchor) {
    const Phrase& phrase = sentence_->at(path);
    if (phrase.text.empty() && phrase.slot.wanted.kind == Kind::Colour) {
        askForColour(path);
        return;
    }
    const auto accept = [this, path, structure = structure_](const QString& typed) {
        const std::string script = structure == structure_ ? scriptFor(path, typed) : std::string();
        return script.empty() || sentence_->mistakeIn(path, script) ? std::string() : script;
    };
    auto* popup = new OfferPopup(sentence_->offersAt(path),
                                 {phrase.text, picker_.hasStage() && canBePicked(phrase.slot.wanted), accept}, this);
    connect(popup, &OfferPopup::chosen, this, replacer(path));
    connect(popup, &OfferPopup::pickRequested, lines_, [this, path] { pick(path); });
    popup->openAt({anchor.mapToGlobal(QPoint()), anchor.size()});
}

void SentenceBuilder::pick(const Path& path) {
    picker_.request(lines_, promptFor(sentence_->at(path).slot.wanted),
                    [this, path, structure = structure_](const authoring::StageHit& hit) {
                        return structure != structure_ || takePick(path, hit);
                    });
}

bool SentenceBuilder::takePick(const Path& path, const authoring::StageHit& hit) {
    std::vector<authoring::Offer> offers = sentence_->vocabulary().offersFor(hit, sentence_->at(path).slot.wanted);
    if (offers.empty()) {
        return false;
    }
    // A click on the floor may mean the point or any place that it lies in.
    if (offers.size() == 1 || offers.front().section != Section::Places) {
        replacer(path)(offers.front().text);
        return true;
    }
    auto* popup = new OfferPopup(std::move(offers), {}, this);
    connect(popup, &OfferPopup::chosen, this, replacer(path));
    popup->openAt({QCursor::pos(), QSize(1, 1)});
    return true;
}

std::string SentenceBuilder::scriptFor(const Path& path, const QString& typed) const {
    const Phrase& phrase = sentence_->at(path);
    if (phrase.form == Phrase::Form::Words) {
        return spellText(typed.toStdString());
    }
    const bool wantsNumber = phrase.slot.wanted.kind == Kind::Number;
    return authoring::withUnitOf(phrase.text.empty() ? options_.usual : phrase.text,
                                 wantsNumber ? authoring::withDecimalPoints(typed.toStdString()) : typed.toStdString());
}

QString SentenceBuilder::type(const Path& path, const QString& typed) {
    const std::string script = scriptFor(path, typed);
    if (script.empty() && sentence_->rows().empty()) {
        return {};
    }
    if (script.empty() && path.size() == 1 && (sentence_->rows().size() > 1 || !options_.whenEmpty.isEmpty())) {
        emit edited(sentence_->withoutRow(path.front()));
        return {};
    }
    if (const std::optional<Message> mistake = sentence_->mistakeIn(path, script)) {
        return script.empty() ? tr("This cannot be left empty.")
                              : tr("“%1” cannot be used: %2").arg(typed, worded(*mistake));
    }
    emit edited(sentence_->with(path, script));
    return {};
}

} // namespace troupe
