#pragma once

#include "core/report/run/subject.h"

namespace troupe::reporting {

/// The version, the seed and the library files, and fingerprints of what made the run and of how it went. These tell
/// runs apart that differ by accident, and are no defence against forgery.
void addProvenance(Page& page, const Subject& subject, const Stint& stint);
/// A sentence, and under it a line for the shell with each word quoted as it needs.
void addCommand(Page& page, const Message& purpose, const std::vector<std::string>& words);
/// A file's name as a word that cannot be taken for an option.
std::string asOperand(const std::string& name);
/// The name under which the reader should save a scenario's text.
std::string fileNameFor(const SourceFile& scenario);
/// `--duration` if there is one, and `--set` for each setting.
std::vector<std::string> optionsFor(std::optional<Ticks> duration, const std::vector<SettingValue>& settings);

inline constexpr std::size_t kMostListedBytes = 200'000;

/// With line numbers. One of great length is cut short, and says so.
void addListing(Page& page, const SourceFile& scenario);

} // namespace troupe::reporting
