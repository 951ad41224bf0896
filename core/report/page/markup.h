#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

namespace troupe::reporting {

/// The name of an element or an attribute. Only the source code can give one.
struct Literal {
    consteval Literal(const char* spelling) : text(spelling) {}

    std::string_view text;
};

struct Attribute {
    Attribute(Literal key, std::string_view text) : name(key), value(text) {}
    /// To a tenth, which as a share of a pixel nobody sees.
    Attribute(Literal key, double number);

    Literal name;
    std::string value;
};

using Attributes = std::initializer_list<Attribute>;

/// A piece of HTML that is also well-formed XML. Any string that goes in is text, so nothing can be left unescaped.
class Markup {
public:
    Markup() = default;
    /// What is not UTF-8, or is a control character, becomes the replacement character.
    Markup(std::string_view text);
    Markup(const std::string& text) : Markup(std::string_view(text)) {}
    Markup(const char* text) : Markup(std::string_view(text)) {}

    Markup& operator+=(const Markup& more);
    friend Markup operator+(Markup left, const Markup& right) { return std::move(left += right); }

    [[nodiscard]] bool empty() const { return source_.empty(); }
    [[nodiscard]] const std::string& source() const { return source_; }

    friend Markup element(Literal name, Attributes attributes, const Markup& content);
    friend Markup leaf(Literal name, Attributes attributes);

private:
    void open(Literal name, Attributes attributes);

    std::string source_;
};

/// An attribute with an empty value is left out.
Markup element(Literal name, Attributes attributes, const Markup& content);
/// An element that has no end tag: `meta`, `br` or a shape of SVG.
Markup leaf(Literal name, Attributes attributes);

inline Markup element(Literal name, const Markup& content) {
    return element(name, {}, content);
}

/// An element with a class of the style sheet.
inline Markup styled(Literal name, std::string_view style, const Markup& content) {
    return element(name, {{"class", style}}, content);
}

} // namespace troupe::reporting
