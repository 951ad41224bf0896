#include "core/base/files.h"
#include "core/base/text_encoding.h"
#include "core/embedding/state.h"
#include "core/simulation/outside_intents.h"
#include "core/take/take_writer.h"

#include <algorithm>
#include <utility>

namespace Troupe {
namespace {

std::string spelled(double number) {
    constexpr int kDecimals = 9;
    return engine::formatNumber(number, kDecimals);
}

/// A take holds only clean UTF-8.
std::string clean(const std::string& text) {
    return engine::decodeText(text).text;
}

std::shared_ptr<const detail::Compiled> runnable(std::shared_ptr<const detail::Compiled> compiled) {
    const engine::Diagnostics& diagnostics = compiled->production.diagnostics;
    const auto error = std::ranges::find(diagnostics, engine::Severity::Error, &engine::Diagnostic::severity);
    if (error != diagnostics.end()) {
        throw Error(engine::describe(*error));
    }
    return compiled;
}

void requireNoSourceRunning(const detail::State& state, const std::string& deed) {
    if (state.isAskingSources) {
        throw Error("a source cannot " + deed + " while it is being asked");
    }
}

void requireName(const std::string& source) {
    if (source.empty()) {
        throw Error("a source needs a name, by which Why can show it");
    }
}

engine::OutsideIntent checked(const detail::State& state, const std::string& source, const Intent& intent) {
    engine::OutsideIntent outside{state.world().now + engine::kMotionStep,
                                  intent.actor,
                                  intent.action,
                                  std::vector<std::string>(intent.arguments.size()),
                                  clean(source),
                                  clean(intent.reason),
                                  intent.priority,
                                  intent.replaces};
    std::ranges::transform(intent.arguments, outside.arguments.begin(), &Argument::text);
    detail::guarded([&] { engine::interpret(state.world(), state.playbill(), outside); });
    return outside;
}

void askSources(detail::State& state, const Scene& scene) {
    const std::size_t before = state.proposed.size();
    state.isAskingSources = true;
    try {
        for (const auto& [name, source] : state.sources) {
            for (const Intent& intent : source(scene)) {
                state.proposed.push_back(checked(state, name, intent));
            }
        }
        state.isAskingSources = false;
    } catch (...) {
        state.proposed.resize(before);
        state.isAskingSources = false;
        throw;
    }
}

/// Only a source's last word on each actor counts, and only if it is news. So the take stays small though a source
/// repeats itself at every step.
void handOverIntents(detail::State& state) {
    std::map<std::pair<std::string, std::string>, std::size_t> lastWords;
    for (std::size_t index = 0; index < state.proposed.size(); ++index) {
        lastWords[{state.proposed[index].source, state.proposed[index].actor}] = index;
    }
    for (std::size_t index = 0; index < state.proposed.size(); ++index) {
        const engine::OutsideIntent& intent = state.proposed[index];
        if (lastWords.at({intent.source, intent.actor}) == index &&
            engine::changesAnything(state.world(), engine::interpret(state.world(), state.playbill(), intent))) {
            state.simulation.give(intent);
        }
    }
    state.proposed.clear();
}

void playAgain(const detail::State& state, const std::filesystem::path& path) {
    engine::Production production = state.compiled->production;
    auto header = std::make_shared<engine::TakeHeader>(*production.header);
    header->inputs = state.simulation.inputs();
    production.header = header;
    engine::TakeWriter writer(path, *header);
    for (const engine::StoryRecord& story : state.direction->stories) {
        writer.recordStory(story);
    }
    engine::Simulation again(production);
    again.follow(state.direction);
    state.arena->execute([&] {
        do {
            again.step(writer);
        } while (again.now() < state.simulation.now());
    });
    writer.finish();
}

} // namespace

Argument::Argument(std::string text) : text_(std::move(text)) {}
Argument::Argument(const char* text) : text_(text == nullptr ? "" : text) {}
Argument::Argument(const Thing& thing) : text_(thing.name()) {}
Argument::Argument(Point point) : text_("(" + spelled(point.x) + ", " + spelled(point.y) + ")") {}
Argument::Argument(bool truth) : text_(truth ? "true" : "false") {}
Argument::Argument(double number) : text_(spelled(number)) {}

const std::string& Argument::text() const {
    return text_;
}

Run::Run(const Scenario& scenario) : state_(std::make_shared<detail::State>(runnable(scenario.compiled_))) {}

Run::Run(const Run& other) : state_(std::make_shared<detail::State>(*other.state_)) {
    state_->isAskingSources = false;
}

Run& Run::operator=(const Run& other) {
    requireNoSourceRunning(*state_, "wind back its run");
    *state_ = std::move(*Run(other).state_);
    return *this;
}

Run::~Run() = default;

Scene Run::scene() const {
    return Scene(state_);
}

bool Run::finished() const {
    return state_->simulation.finished();
}

bool Run::step() {
    requireNoSourceRunning(*state_, "step its run");
    if (finished()) {
        return false;
    }
    askSources(*state_, scene());
    handOverIntents(*state_);
    state_->step();
    return true;
}

void Run::setSource(const std::string& name, Source source) {
    requireNoSourceRunning(*state_, "change the sources of its run");
    requireName(name);
    std::erase_if(state_->sources, [&](const auto& each) { return each.first == name; });
    if (source) {
        state_->sources.emplace_back(name, std::move(source));
    }
}

void Run::propose(const std::string& source, const Intent& intent) {
    requireName(source);
    state_->proposed.push_back(checked(*state_, source, intent));
}

void Run::setKey(const std::string& key, bool down, const std::string& actor) {
    const std::string who = actor.empty() ? actor : scene()[actor].name();
    state_->simulation.give(engine::KeyChange{state_->world().now + engine::kMotionStep, who, clean(key), down});
}

void Run::writeTake(const std::filesystem::path& file) const {
    detail::guarded([&] {
        engine::ReplacementFile replacement(file);
        replacement.fill([&](const std::filesystem::path& path) { playAgain(*state_, path); });
        replacement.commit();
    });
}

} // namespace Troupe
