#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <map>
#include <sstream>

namespace troupe {
namespace {

/// With their namespaces. Only what begins a line is at the level of a namespace.
std::vector<std::string> typesDefinedIn(const std::filesystem::path& header) {
    std::vector<std::string> types;
    std::vector<std::string> scopes{""};
    std::ifstream file(header);
    for (std::string line; std::getline(file, line);) {
        std::string keyword;
        std::string name;
        std::istringstream(line) >> keyword >> name;
        if (line.starts_with("namespace ")) {
            scopes.push_back(scopes.back() + name + "::");
        } else if (line.starts_with("} // namespace") && scopes.size() > 1) {
            scopes.pop_back();
        } else if ((line.starts_with("struct ") || line.starts_with("class ")) && line.ends_with('{')) {
            types.push_back(scopes.back() + name);
        }
    }
    return types;
}

// The linker keeps one copy of each inline member and each template, and would use one type's for the other.
TEST(Headers, DefineNoTypeTwice) {
    std::map<std::string, std::filesystem::path> homes;
    for (const char* folder : {"app", "core", "editors", "viewport"}) {
        for (const auto& entry :
             std::filesystem::recursive_directory_iterator(std::filesystem::path(TROUPE_SOURCE_FOLDER) / folder)) {
            for (const std::string& type : typesDefinedIn(entry.path().extension() == ".h" ? entry.path() : "")) {
                EXPECT_EQ(homes.emplace(type, entry.path()).first->second, entry.path()) << type;
            }
        }
    }
    EXPECT_GT(homes.size(), 500U);
}

} // namespace
} // namespace troupe
