#include "editors/stage/stencil.h"

#include "core/authoring/shelf.h"
#include "core/authoring/stage/stage_numbers.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>

namespace troupe {

using namespace authoring;

Stencil Stencil::named(const char* id) {
    static const QJsonObject kKit = [] {
        QFile file(":/drawing_kit.json");
        return QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray()).object();
    }();
    const QJsonObject entry = kKit[QLatin1String(id)].toObject();
    const auto word = [&entry](const char* key) { return entry[QLatin1String(key)].toString().toStdString(); };
    return {word("name"), word("family"), word("role"), word("routine"), word("text")};
}

std::string filled(std::string_view text, const Stencil::Fillings& fillings) {
    std::string result;
    for (std::size_t opener = text.find('<'); opener != std::string_view::npos; opener = text.find('<')) {
        const std::size_t closer = std::min(text.find('>', opener), text.size() - 1);
        const auto filling = fillings.find(std::string(text.substr(opener + 1, closer - opener - 1)));
        result.append(text.substr(0, opener)).append(filling == fillings.end() ? "" : filling->second);
        text.remove_prefix(closer + 1);
    }
    return result.append(text);
}

std::string spellAreaClauses(const Area& area) {
    std::string text;
    for (const Polygon& polygon : area) {
        text.append(text.empty() ? "area " : "\n  area ").append(spellOutline(polygon.outline));
        for (const Ring& hole : polygon.holes) {
            text.append("\n  hole ").append(spellOutline(hole));
        }
    }
    return text;
}

Declarations rolesOfFamily(const Script& script, const std::string& family) {
    Declarations roles = withShelf(script, "role");
    std::erase_if(roles, [&](const Declared* role) { return !script.isA(role->name(), family); });
    std::ranges::stable_partition(roles, [](const Declared* role) { return role->home == Home::Scenario; });
    return roles;
}

} // namespace troupe
