#include "core/report/page/markup.h"

#include "core/base/message.h"

#include <unicode/utf8.h>

namespace troupe::reporting {
namespace {

enum class Quotes : std::uint8_t { Kept, Escaped };

bool isAllowedInXml(UChar32 letter) {
    return letter == '\n' || letter == '\t' || (letter >= ' ' && letter != 0xFFFE && letter != 0xFFFF);
}

void appendEscaped(std::string_view text, Quotes quotes, std::string& source) {
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t first = at;
        UChar32 letter = 0;
        U8_NEXT(text, at, text.size(), letter);
        if (letter == '&') {
            source += "&amp;";
        } else if (letter == '<') {
            source += "&lt;";
        } else if (letter == '>') {
            source += "&gt;";
        } else if (letter == '"' && quotes == Quotes::Escaped) {
            source += "&quot;";
        } else if (isAllowedInXml(letter)) {
            source += text.substr(first, at - first);
        } else if (letter != '\r') {
            source += "\uFFFD";
        }
    }
}

} // namespace

Attribute::Attribute(Literal key, double number) : name(key), value(formatNumber(number, 1)) {}

Markup::Markup(std::string_view text) {
    appendEscaped(text, Quotes::Kept, source_);
}

Markup& Markup::operator+=(const Markup& more) {
    source_ += more.source_;
    return *this;
}

void Markup::open(Literal name, Attributes attributes) {
    source_.append("<").append(name.text);
    for (const Attribute& attribute : attributes) {
        if (!attribute.value.empty()) {
            source_.append(" ").append(attribute.name.text).append("=\"");
            appendEscaped(attribute.value, Quotes::Escaped, source_);
            source_ += '"';
        }
    }
}

Markup element(Literal name, Attributes attributes, const Markup& content) {
    Markup markup;
    markup.open(name, attributes);
    markup.source_.append(">").append(content.source_).append("</").append(name.text).append(">");
    return markup;
}

Markup leaf(Literal name, Attributes attributes) {
    Markup markup;
    markup.open(name, attributes);
    markup.source_ += "/>";
    return markup;
}

} // namespace troupe::reporting
