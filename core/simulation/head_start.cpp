#include "core/simulation/head_start.h"

#include "core/simulation/cues.h"

#include <algorithm>

namespace troupe {
namespace {

/// It errs towards yes. A text can be a name in quotes, or have values in braces.
bool mayName(const SyntaxTree& file, const Token& token, const std::string& name) {
    const std::string_view spelling = file.spelling(token.range);
    if (token.kind != TokenKind::Text) {
        return spelling == name;
    }
    const std::string text = unquote(spelling);
    return text == name || text.find(name, text.find('{')) != std::string::npos;
}

/// A member, a part of the library and an icon can be spelt like a setting, as in `shown as alarm`.
bool introducesOtherName(const SyntaxTree& file, const Token& before) {
    const std::string_view spelling = file.spelling(before.range);
    return spelling == "." || (spelling == "as" && before.highlight == Highlight::Keyword);
}

bool declares(const SyntaxTree& file, const Token& token) {
    return std::ranges::any_of(file.declarations, [&](const Node& declaration) {
        return declaration.text == "setting" && declaration["name"].range.begin == token.range.begin;
    });
}

/// The fixed time of the cue in whose time the token stands. Nothing if people set off early for that cue.
std::optional<Ticks> timeGivenBy(const Program& program, FileId file, const Token& token) {
    for (const Cue& cue : program.cues) {
        if (!cue.timing || !cue.timing->offset.valid()) {
            continue;
        }
        const Origin origin = program[cue.timing->offset].origin;
        if (origin.file == file && origin.range.begin <= token.range.begin && token.range.end <= origin.range.end) {
            const bool summons =
                std::ranges::any_of(cue.parts, [](const Cue::Part& part) { return part.destination.valid(); });
            return summons ? std::nullopt : fixedTimeOf(program, cue);
        }
    }
    return std::nullopt;
}

/// Planners look ahead to cues, and so does the check of kept actors. A swap reads the settings again.
bool foreseesCues(const Production& production) {
    const Program& program = *production.program;
    return !program.stories.empty() || !program.behaviors.empty() || program.keeping.take != nullptr ||
           !production.swaps.empty();
}

bool differOnlyInSettings(const TakeHeader& first, const TakeHeader& second) {
    return first.seed == second.seed && first.duration == second.duration && first.inputs == second.inputs &&
           std::ranges::equal(first.settings, second.settings, {}, &SettingValue::name, &SettingValue::name) &&
           first.scenario == second.scenario && first.library == second.library;
}

} // namespace

std::optional<Ticks> whenFirstFelt(const Program& program, const std::string& setting) {
    Ticks first = kNever;
    for (std::size_t index = 0; index < program.files.size(); ++index) {
        const SyntaxTree& file = *program.files[index];
        for (std::size_t place = 1; place < file.tokens.size(); ++place) {
            const Token& token = file.tokens[place];
            if (!mayName(file, token, setting) || declares(file, token) ||
                introducesOtherName(file, file.tokens[place - 1])) {
                continue;
            }
            const std::optional<Ticks> time = timeGivenBy(program, FileId(index), token);
            if (!time) {
                return std::nullopt;
            }
            first = std::min(first, *time);
        }
    }
    return first;
}

std::optional<Ticks> branchingTime(const Production& production, const std::vector<std::string>& varied) {
    Ticks first = kNever;
    for (const std::string& setting : varied) {
        first = std::min(first, whenFirstFelt(*production.program, setting).value_or(kNever));
    }
    const bool isWorthIt = first != kNever && first > kMotionStep - production.header->warmUp;
    return isWorthIt && !foreseesCues(production) ? std::optional(first) : std::nullopt;
}

bool goAlike(const Production& first, const Production& second, Ticks until) {
    if (foreseesCues(first) || foreseesCues(second) || !differOnlyInSettings(*first.header, *second.header)) {
        return false;
    }
    const auto isUnfelt = [&](const Production& production, const std::string& setting) {
        const std::optional<Ticks> felt = whenFirstFelt(*production.program, setting);
        return felt && *felt > until;
    };
    return std::ranges::equal(first.header->settings, second.header->settings,
                              [&](const SettingValue& one, const SettingValue& other) {
                                  return one == other || (isUnfelt(first, one.name) && isUnfelt(second, one.name));
                              });
}

} // namespace troupe
