#include "editors/common/wording.h"

#include "core/base/memory_cap.h"
#include "core/base/overloaded.h"
#include "core/mind/messages.h"
#include "editors/common/library_words.h"

#include <QCoreApplication>

namespace troupe {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(troupe::Words)
};

std::string translated(const std::string& pattern) {
    return QCoreApplication::translate("Core", pattern.c_str()).toStdString();
}

} // namespace

QString worded(const Message& message) {
    return toQt(word(message, translated));
}

QString worded(const Diagnostic& diagnostic) {
    return toQt(describe(diagnostic, translated));
}

QString worded(const std::exception& problem) {
    if (dynamic_cast<const std::bad_alloc*>(&problem) != nullptr) {
        return worded(outOfMemory());
    }
    const auto* failure = dynamic_cast<const Failure*>(&problem);
    return failure != nullptr ? worded(failure->diagnostic()) : toQt(problem.what());
}

QString worded(const MetricValue& value) {
    return std::visit(Overloaded{[](bool truth) { return truth ? Words::tr("yes") : Words::tr("no"); },
                                 [](Quantity quantity) { return toQt(formatQuantity(quantity)); },
                                 [](const std::string& text) { return toQt(text); }},
                      value);
}

QString worded(ActivityKind kind) {
    switch (kind) {
    case ActivityKind::Move: return Words::tr("Move");
    case ActivityKind::Wait: return Words::tr("Wait");
    case ActivityKind::Talk: return Words::tr("Talk");
    case ActivityKind::Trade: return Words::tr("Trade");
    case ActivityKind::Work: return Words::tr("Work");
    case ActivityKind::Alarm: return Words::tr("Alarm");
    }
    return {};
}

QString asSentence(const Message& message) {
    const QString text = worded(message);
    return message.pattern.starts_with('%') ? text : text.left(1).toUpper() + text.mid(1);
}

QString worded(IntentSource source) {
    switch (source) {
    case IntentSource::Author: return Words::tr("Author");
    case IntentSource::Plan: return Words::tr("Plan");
    case IntentSource::Schedule: return Words::tr("Schedule");
    case IntentSource::Need: return Words::tr("Need");
    case IntentSource::Reaction: return Words::tr("Reaction");
    case IntentSource::Network: return Words::tr("Decision network");
    case IntentSource::Machine: return Words::tr("State machine");
    case IntentSource::Tree: return Words::tr("Behaviour tree");
    case IntentSource::Routine: return Words::tr("Routine");
    }
    return {};
}

bool isHoldup(const Event& start) {
    return start.reason.id == messages::kHeldUp.id;
}

QString labelOf(const Event& start) {
    if (!start.label.empty()) {
        return filledLibraryText(start.label, start.action);
    }
    return toQt(start.target.empty() ? start.action : start.action + " " + start.target);
}

QString plainToolTip(const QString& text) {
    // Qt wraps rich text at a narrow width, which suits only long texts.
    constexpr qsizetype kLongText = 70;
    const QString wrapping = text.size() > kLongText ? "pre-wrap" : "pre";
    return text.isEmpty() ? text : "<p style='white-space:" + wrapping + "'>" + text.toHtmlEscaped() + "</p>";
}

} // namespace troupe
