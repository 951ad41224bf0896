#pragma once

#include "app/cli/options/option_kinds.h"
#include "core/scenario/parser.h"

namespace troupe {

inline std::optional<Metres> readLength(const std::string& text) {
    const std::optional<Node> node = parseExpression(text.substr(text.starts_with('-') ? 1 : 0));
    const bool isLength =
        node && node->kind == NodeKind::Number && (node->text == "bare" || node->quantity.dimension == kLength);
    return isLength ? std::optional(Metres{text.starts_with('-') ? -node->quantity.value : node->quantity.value})
                    : std::nullopt;
}

CLI::Option* addSize(CLI::App& app, const char* name, auto& size, const char* about) {
    const auto read = [](const std::string& text) {
        return readLength(text) > Metres{} ? readLength(text) : std::nullopt;
    };
    return addValue(app, name, size, read, "a length above zero, such as 2.5m or 80cm", about)->type_name("LENGTH");
}

} // namespace troupe
