#include "core/mind/narration.h"
#include "core/mind/performer.h"
#include "core/program/speech.h"

namespace troupe {

Performer::Pause Performer::take(const steps::Speak& step) {
    // It takes one draw whatever is said, so that rewording a phrase changes nothing else that the actor does.
    RandomStream random(world_.seed(), world_[actor_].key, Key{mind_.random.bits()});
    Evaluator evaluator(program_, &belief_, random, actor_);
    const std::string words = speak(step, current().locals, evaluator, [this](const Value& value, Type type) {
        return describeValue(world_, value, type);
    });
    recorder_.recordEvent({world_.now, world_[actor_].actor, EventKind::Say, program_[current().action].name, words,
                           sourceOf(current()), reasonForStep()});
    alertListeners();
    return goOn();
}

} // namespace troupe
