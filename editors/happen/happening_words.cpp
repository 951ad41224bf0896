#include "editors/happen/happening_words.h"

#include "core/authoring/directing/errands.h"
#include "core/authoring/sentence.h"
#include "core/authoring/typed_values.h"
#include "editors/common/clock.h"
#include "editors/common/library_words.h"
#include "editors/common/wording.h"

#include <QLocale>

namespace troupe {
namespace {

using authoring::Happening;
using authoring::Kind;
using authoring::Phrase;
using authoring::Slot;
using When = Happening::When;

QString wordsOf(const Phrase& phrase) {
    if (phrase.form != Phrase::Form::Built) {
        return phrase.form == Phrase::Form::Name ? worded(phrase.wording) : toQt(phrase.text);
    }
    QStringList parts;
    for (const Phrase& part : phrase.parts) {
        parts.append(wordsOf(part));
    }
    if (phrase.pattern->gives.kind == Kind::Call && phrase.pattern->declared != nullptr) {
        return (toQt(authoring::nameInWords(phrase.pattern->declared->name())).toLower() + " " + parts.join(", "))
            .trimmed();
    }
    QString words = worded(phrase.wording).replace(toQt(authoring::kBreakMark), " ");
    for (qsizetype gap = 0; gap < parts.size(); ++gap) {
        words.replace(QChar(authoring::kGapMark) + QString::number(gap + 1), parts[gap]);
    }
    return words;
}

/// "Mon, Wed" in the reader's language.
QString daysInWords(const std::string& days) {
    QStringList names;
    for (int day = Qt::Monday; day <= Qt::Sunday; ++day) {
        if (toQt(days).contains(QLocale::c().dayName(day, QLocale::ShortFormat))) {
            names.append(QLocale().dayName(day));
        }
    }
    return QLocale().createSeparatedList(names);
}

} // namespace

QString spellTimeOfDay(std::chrono::minutes time) {
    return QString("%1:%2").arg(time.count() / 60).arg(time.count() % 60, 2, 10, QChar('0'));
}

QString momentInWords(const Happening& happening, const Clock& clock) {
    return happening.timeOfDay ? toQt(spellDaytime(*happening.timeOfDay))
                               : clock.timeAt(toSeconds(happening.time), happening.time.value % kTicksPerSecond != 0);
}

std::optional<Slot> HappeningWords::gap(std::string_view name) const {
    for (const authoring::Variable& each :
         happening_.recipe == nullptr ? std::vector<authoring::Variable>() : happening_.recipe->gaps()) {
        if (each.name == name && each.sort.kind == Kind::Thing && each.sort.several) {
            return Slot{{.kind = Kind::Members, .role = each.sort.role}};
        }
        if (each.name == name) {
            return Slot{each.sort, {.certain = true}};
        }
    }
    return std::nullopt;
}

authoring::Viewpoint HappeningWords::ownViewpoint() const {
    const std::string role = roleOfCast(vocabulary_->script(), happening_);
    return {role.empty() ? "Person" : role};
}

std::optional<Slot> HappeningWords::who() const {
    return happening_.what == Happening::What::Deed ? Slot{{.kind = Kind::Members, .role = "Actor"}} : gap("who");
}

std::optional<Slot> HappeningWords::words() const {
    if (happening_.what == Happening::What::Outcome) {
        return happening_.recipe == nullptr ? std::optional(Slot{{Kind::Truth}, {.certain = true}}) : std::nullopt;
    }
    Slot slot{{Kind::Step}, ownViewpoint()};
    if (happening_.when == When::Seeing || happening_.when == When::Hearing) {
        slot.viewpoint.variables.push_back(
            {std::string(authoring::kNoticed), authoring::oneOf(vocabulary_->sortOf(happening_.cause, {}).role)});
    } else if (keywordFor(happening_) == "schedule" && !happening_.where.empty()) {
        slot.viewpoint.variables.push_back({"place", authoring::oneOf(vocabulary_->sortOf(happening_.where, {}).role)});
    }
    return slot;
}

std::optional<Slot> HappeningWords::where() const {
    return happening_.what == Happening::What::Deed ? Slot{{.kind = Kind::Destination, .several = true}} : gap("spot");
}

std::optional<Slot> HappeningWords::cause() const {
    switch (happening_.when) {
    case When::After:
    case When::EachTime: return Slot{{Kind::EventName}};
    case When::Seeing: return Slot{{.kind = Kind::Members, .role = "Thing"}};
    case When::Hearing: return Slot{{.kind = Kind::Members, .role = "Actor"}};
    case When::Whenever: return Slot{{Kind::Truth}, ownViewpoint()};
    default: return std::nullopt;
    }
}

QString HappeningWords::read(const std::optional<Slot>& slot, const std::string& text) const {
    if (!slot || text.empty()) {
        return {};
    }
    using Joint = authoring::Sentence::Joint;
    const authoring::Sentence sentence(vocabulary_, *slot, text);
    const QString joint = sentence.joint() == Joint::Then ? tr("%1, then %2")
                          : sentence.joint() == Joint::Or ? tr("%1 or %2")
                                                          : tr("%1 and %2");
    QString all;
    for (const Phrase& row : sentence.rows()) {
        all = all.isEmpty() ? wordsOf(row) : joint.arg(all, wordsOf(row));
    }
    return all;
}

QString HappeningWords::deed() const {
    const bool isThere =
        keywordFor(happening_) == "schedule" || (happening_.when == When::At && happening_.arrivesInTime);
    const QString steps = read(words(), happening_.words);
    const QString going = (isThere ? tr("be at %1") : tr("go to %1")).arg(read(where(), happening_.where));
    const QString all = happening_.where.empty() ? steps
                        : steps.isEmpty()        ? going
                                                 : tr("%1, then %2").arg(going, steps);
    return tr("%1 will %2").arg(read(who(), happening_.who), all);
}

QString HappeningWords::outcome() const {
    if (happening_.recipe == nullptr) {
        return read(words(), happening_.words);
    }
    const auto story = happening_.recipe->storyFor(fillingsOf(happening_));
    return story ? filledLibraryText(story->summary, kAnyRecipe) : libraryText(happening_.recipe->title());
}

QString HappeningWords::summary(const Clock& clock) const {
    const bool isDeed = happening_.what == Happening::What::Deed;
    const QString what = isDeed ? deed() : outcome();
    const QString why = read(cause(), happening_.cause);
    const QString time = momentInWords(happening_, clock);
    const QString from = spellTimeOfDay(happening_.from);
    const QString until = spellTimeOfDay(happening_.until);
    switch (happening_.when) {
    case When::At: return tr("At %1: %2.").arg(time, what);
    case When::By: return tr("By %1: %2.").arg(time, what);
    case When::Sometime: return tr("Sometime: %1.").arg(what);
    case When::After:
        return keywordFor(happening_) == "cue"
                   ? tr("%1 after %2: %3.").arg(toQt(authoring::spellTime(happening_.time)), why, what)
                   : tr("After %1: %2.").arg(why, what);
    case When::Once: return tr("On %1 from %2 to %3: %4.").arg(toQt(formatDate(happening_.date)), from, until, what);
    case When::Weekly: return tr("Every %1 from %2 to %3: %4.").arg(daysInWords(happening_.days), from, until, what);
    case When::Seeing: return tr("On seeing %1: %2.").arg(why, what);
    case When::Hearing: return tr("On hearing %1: %2.").arg(why, what);
    case When::EachTime: return tr("Each time %1 happens: %2.").arg(why, what);
    case When::Whenever: break;
    }
    return tr("Whenever %1: %2.").arg(why, what);
}

QString HappeningWords::verdict() const {
    const std::string keyword = keywordFor(happening_);
    return keyword == "cue"        ? tr("This is a cue: an order that is given once, at a moment.")
           : keyword == "schedule" ? tr("This is an appointment: it has a start and an end on the calendar.")
           : keyword == "reaction" ? tr("This is a reaction: it happens each time that something sets it off.")
                                   : tr("This is a story: you name the outcome, and Troupe finds a way to it.");
}

QString HappeningWords::command() const {
    const std::string keyword = keywordFor(happening_);
    return keyword == "cue"        ? tr("Add the cue")
           : keyword == "schedule" ? tr("Add the appointment")
           : keyword == "reaction" ? tr("Add the reaction")
                                   : tr("Add the story");
}

} // namespace troupe
