#include "core/take/json_codec.h"
#include "core/take/story_records.h"
#include "core/take/tables.h"

namespace troupe {
namespace {

std::optional<Ticks> readMoment(Rows& row) {
    return row.skipNull() ? std::nullopt : std::optional(row.time());
}

} // namespace

void writeStory(Database& database, const StoryRecord& story) {
    const SourceLocation& at = story.declared;
    database.execute("REPLACE INTO stories VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", story.name,
                     story.status, story.from, story.until, story.time, word(story.explanation),
                     toJson(Messages{story.explanation}), toJson(story.concessions), toJson(story.suggestions),
                     toJson(story.steered), story.steeredFrom, at.file, at.line, at.column, at.range.begin,
                     at.range.end);
}

std::vector<StoryRecord> readStories(Database& database) {
    std::vector<StoryRecord> stories;
    Rows row =
        database.query("SELECT name, status, from_tick, until_tick, tick, explanation, concessions, suggestions, "
                       "steered, steered_from, file, line, col, first_byte, end_byte FROM stories "
                       "ORDER BY coalesce(tick, until_tick), name");
    const auto readMessages = [&] { return database.sound(fromJson<Messages>(row.bytes())); };
    while (row.next()) {
        StoryRecord& story = stories.emplace_back();
        story.name = row.text();
        story.status = row.named<StoryStatus>();
        story.from = row.time();
        story.until = row.time();
        story.time = readMoment(row);
        const Messages explanation = readMessages();
        story.explanation = explanation.empty() ? Message() : explanation.front();
        story.concessions = readMessages();
        story.suggestions = readMessages();
        story.steered = database.sound(fromJson<std::vector<std::string>>(row.bytes()));
        story.steeredFrom = readMoment(row);
        story.declared = readLocation(row);
    }
    return stories;
}

void writeGrouping(Database& database, const Grouping& grouping) {
    database.execute("REPLACE INTO groupings VALUES (?, ?)", grouping.time, toJson(grouping.domains));
}

std::vector<Grouping> readGroupings(Database& database, Ticks until) {
    std::vector<Grouping> groupings;
    Rows row = database.query("SELECT tick, domains FROM groupings WHERE tick <= ? ORDER BY tick", until);
    while (row.next()) {
        groupings.push_back({row.time(), database.sound(fromJson<std::vector<DomainRecord>>(row.bytes()))});
    }
    return groupings;
}

} // namespace troupe
