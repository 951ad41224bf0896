#include "core/report/run/reproduction.h"

#include "core/base/shell_word.h"
#include "core/base/spelling.h"
#include "core/report/run/reproduction_messages.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <utility>

namespace troupe::reporting {
namespace {

class Digest {
public:
    void add(std::string_view text) { key_ = subkey(key_, keyOf(text)); }
    void add(std::integral auto number) { key_ = subkey(key_, static_cast<std::uint64_t>(number)); }
    void add(double number) { add(std::bit_cast<std::uint64_t>(number)); }
    void add(Ticks time) { add(time.value); }
    void addAll(const auto&... parts) { (add(parts), ...); }

    [[nodiscard]] std::string text() const {
        const std::string digits = fmt::format("{:016x}", static_cast<std::uint64_t>(key_));
        return fmt::format("{}-{}-{}-{}", digits.substr(0, 4), digits.substr(4, 4), digits.substr(8, 4),
                           digits.substr(12));
    }

private:
    Key key_{};
};

/// The names of files play no part, nor does the order in which settings were given.
std::string fingerprintOfInputs(const TakeHeader& header) {
    Digest digest;
    digest.addAll(header.scenario.text, static_cast<std::uint64_t>(header.seed), header.duration);
    for (const SourceFile& file : header.library) {
        digest.add(file.text);
    }
    std::map<std::string, std::string> settings;
    for (const SettingValue& setting : header.settings) {
        settings[setting.name] = setting.text;
    }
    for (const auto* named : {&std::as_const(settings), &header.kept, &header.assets}) {
        for (const auto& [name, content] : *named) {
            digest.addAll(name, content);
        }
    }
    for (const Swap& swap : header.swaps) {
        digest.addAll(swap.time, swap.scenario.text);
    }
    for (const KeyChange& key : header.inputs.keys) {
        digest.addAll(key.time, key.actor, key.key, key.down);
    }
    for (const OutsideIntent& intent : header.inputs.intents) {
        digest.addAll(intent.time, intent.actor, intent.action, listOf(intent.arguments), intent.priority,
                      intent.replaces);
    }
    return digest.text();
}

std::string fingerprintOfOutcome(const Subject& subject, const Stint& stint) {
    constexpr std::int64_t kMoments = 1000;
    const Take& take = subject.take;
    Digest digest;
    std::vector<ActorPose> poses;
    const std::int64_t moments = std::clamp<std::int64_t>(take.recordedUntil().value / kMotionStep.value, 1, kMoments);
    for (std::int64_t moment = 0; moment <= moments; ++moment) {
        stint.reach(static_cast<double>(moment) / static_cast<double>(moments));
        take.posesAt(toSeconds(lastMotionStep(take.recordedUntil() * moment / moments)), poses);
        for (const ActorPose& pose : poses) {
            const Point centimetres = pose.position.point * 100;
            digest.addAll(pose.actor.index(), std::llround(centimetres.x), std::llround(centimetres.y),
                          static_cast<int>(pose.position.level));
        }
    }
    for (const Event& event :
         take.events({Ticks{}, kNever}, {EventKind::Enter, EventKind::Leave, EventKind::Stuck, EventKind::Named})) {
        digest.addAll(event.time, event.actor.index(), nameOf(event.kind), event.action);
    }
    for (const MeasureResult& measure : subject.measures) {
        for (const MeasureSample& sample : measure.samples) {
            digest.addAll(sample.time, sample.value.has_value(), sample.value.value_or(0));
        }
        for (const Observation& observation : measure.observations) {
            digest.addAll(observation.time, observation.actor.index(), observation.value);
        }
    }
    return digest.text();
}

/// Each line is an element, which the style sheet numbers. Keywords and comments are marked.
Markup listingOf(std::string_view text) {
    const std::vector<HighlightSpan> spans = highlight(text);
    auto span = spans.begin();
    Markup listing;
    for (std::size_t begin = 0; begin < text.size();) {
        const std::size_t end = std::min(text.find('\n', begin), text.size());
        Markup line;
        for (; span != spans.end() && span->range.end <= end; ++span) {
            const bool isKeyword = span->highlight == Highlight::Keyword;
            if (span->range.begin >= begin && (isKeyword || span->highlight == Highlight::Comment)) {
                const std::string_view word = text.substr(span->range.begin, span->range.end - span->range.begin);
                line += text.substr(begin, span->range.begin - begin);
                line += isKeyword ? element("b", word) : element("i", word);
                begin = span->range.end;
            }
        }
        listing += element("span", line + text.substr(begin, end + 1 - begin));
        begin = end + 1;
    }
    return element("pre", {{"class", "listing"}, {"tabindex", "0"}}, listing);
}

} // namespace

void addProvenance(Page& page, const Subject& subject, const Stint& stint) {
    const TakeHeader& header = subject.header();
    std::vector<std::string> library(header.library.size());
    std::ranges::transform(header.library, library.begin(),
                           [](const SourceFile& file) { return std::filesystem::path(file.name).stem().string(); });
    Markup facts;
    const auto add = [&](const Wording& title, const Markup& value) {
        facts += element("dt", page.say(title)) + element("dd", value);
    };
    add(messages::kReportMadeBy, "Troupe " + subject.history.version);
    add(messages::kReportSeed, std::to_string(static_cast<std::uint64_t>(header.seed)));
    add(messages::kReportLibrary, listOf(library));
    add(messages::kReportInputFingerprint, element("code", {{"id", "inputs"}}, fingerprintOfInputs(header)));
    add(messages::kReportOutcomeFingerprint,
        element("code", {{"id", "outcome"}}, fingerprintOfOutcome(subject, stint)));
    page.add(styled("dl", "provenance", facts));
    page.note(messages::kReportFingerprintNote());
}

void addCommand(Page& page, const Message& purpose, const std::vector<std::string>& words) {
    std::string line = "troupe";
    for (const std::string& word : words) {
        line.append(" ").append(shellWord(word));
    }
    page.add(styled("p", "definition", page.say(purpose)) + styled("pre", "command", line));
}

std::string asOperand(const std::string& name) {
    return name.starts_with('-') ? "./" + name : name;
}

std::string fileNameFor(const SourceFile& scenario) {
    const std::string stem = std::filesystem::path(scenario.name).stem().string();
    return (stem.empty() ? "scenario" : stem) + ".trp";
}

std::vector<std::string> optionsFor(std::optional<Ticks> duration, const std::vector<SettingValue>& settings) {
    std::vector<std::string> words;
    if (duration) {
        words = {"--duration", formatNumber(toSeconds(*duration), 3) + "s"};
    }
    for (const SettingValue& setting : settings) {
        words.insert(words.end(), {"--set", setting.name + "=" + setting.text});
    }
    return words;
}

void addListing(Page& page, const SourceFile& scenario) {
    std::string_view text = scenario.text;
    if (text.size() > kMostListedBytes) {
        const std::size_t lineEnd = text.rfind('\n', kMostListedBytes);
        text = text.substr(0, lineEnd == std::string_view::npos ? kMostListedBytes : lineEnd + 1);
        page.add(styled("p", "caution",
                        page.say(messages::kReportListingCut(std::ranges::count(text, '\n'),
                                                             std::ranges::count(scenario.text, '\n')))));
    }
    page.add(listingOf(text));
}

} // namespace troupe::reporting
