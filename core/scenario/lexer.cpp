#include "core/scenario/lexer.h"

#include "core/scenario/script_length.h"

#include <algorithm>
#include <array>

namespace troupe {
namespace {

// Word processors and web pages leave no-break spaces, byte-order marks and curly quotes in what people paste.
constexpr std::array<std::string_view, 9> kSpaces{" ", "\t", "\r", "\n", "\f", "\u00a0", "\u202f", "\u200b", "\ufeff"};
constexpr std::array<std::string_view, 3> kCurlyOpeners{"\u201c", "\u201e", "\u201d"};
constexpr std::array<std::string_view, 3> kCurlyClosers{"\u201d", "\u201c", "\""};
constexpr std::array<std::string_view, 1> kStraightQuote{"\""};
constexpr std::array<std::string_view, 25> kSymbols{"+=", "-=", "==", "!=", "<=", ">=", "{", "}", "(",
                                                    ")",  "[",  "]",  ",",  ";",  ":",  ".", "=", "<",
                                                    ">",  "+",  "-",  "*",  "/",  "^",  "%"};

/// The length of the first of `options` that the text begins with, or zero.
std::size_t prefixLength(std::string_view text, const auto& options) {
    // Comparing one byte first saves a call for nearly every option.
    const auto found = std::ranges::find_if(
        options, [&](std::string_view option) { return text.starts_with(option.front()) && text.starts_with(option); });
    return found == options.end() ? 0 : found->size();
}

bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

bool beginsWord(std::string_view text) {
    const auto letter = static_cast<unsigned char>(text.front());
    if (letter >= 0x80) {
        return prefixLength(text, kSpaces) == 0 && prefixLength(text, kCurlyOpeners) == 0;
    }
    return letter == '_' || (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
}

/// Whether the text begins with `shape`, in which 9 stands for any digit.
bool hasShape(std::string_view text, std::string_view shape) {
    return text.size() >= shape.size() &&
           std::ranges::equal(shape, text.substr(0, shape.size()),
                              [](char wanted, char found) { return wanted == '9' ? isDigit(found) : wanted == found; });
}

std::size_t skipDigits(std::string_view text, std::size_t at) {
    return std::min(text.find_first_not_of("0123456789", at), text.size());
}

struct Lexeme {
    TokenKind kind;
    std::size_t length;
};

Lexeme readNumeric(std::string_view text) {
    if (hasShape(text, "9999-99-99")) {
        return {TokenKind::Date, 10};
    }
    std::size_t end = skipDigits(text, 0);
    TokenKind kind = TokenKind::Number;
    for (int part = 0; part < 2 && hasShape(text.substr(end), ":99"); ++part) {
        kind = TokenKind::Clock;
        end += 3;
    }
    if (hasShape(text.substr(end), ".9")) {
        end = skipDigits(text, end + 1);
    }
    for (const std::string_view exponent : {"e9", "e-9", "e+9", "E9", "E-9", "E+9"}) {
        if (kind == TokenKind::Number && hasShape(text.substr(end), exponent)) {
            return {kind, skipDigits(text, end + exponent.size())};
        }
    }
    return {kind, end};
}

std::size_t lineLength(std::string_view text) {
    return std::min(text.find_first_of("\r\n"), text.size());
}

Lexeme readText(std::string_view text, std::size_t opener, const auto& closers) {
    std::size_t at = opener;
    for (bool escaped = false; at < text.size() && text[at] != '\n' && text[at] != '\r'; ++at) {
        if (const std::size_t closer = prefixLength(text.substr(at), closers); closer > 0 && !escaped) {
            return {TokenKind::Text, at + closer};
        }
        escaped = !escaped && text[at] == '\\';
    }
    return {TokenKind::UnclosedText, at};
}

Lexeme readLexeme(std::string_view text) {
    if (text.front() == '#') {
        return {TokenKind::Comment, lineLength(text)};
    }
    if (isDigit(text.front()) || hasShape(text, ".9")) {
        return readNumeric(text);
    }
    if (text.front() == '"') {
        return readText(text, 1, kStraightQuote);
    }
    if (beginsWord(text)) {
        std::size_t end = 1;
        while (end < text.size() && (isDigit(text[end]) || beginsWord(text.substr(end)))) {
            ++end;
        }
        return {TokenKind::Word, end};
    }
    if (const std::size_t symbol = prefixLength(text, kSymbols)) {
        return {TokenKind::Symbol, symbol};
    }
    if (const std::size_t opener = prefixLength(text, kCurlyOpeners)) {
        return readText(text, opener, kCurlyClosers);
    }
    return {TokenKind::Stray, 1};
}

} // namespace

std::vector<Token> tokenise(std::string_view text) {
    std::vector<Token> tokens;
    Token next{.startsLine = true};
    for (std::size_t at = 0; at < text.size();) {
        const std::string_view rest = text.substr(at);
        if (const std::size_t space = prefixLength(rest, kSpaces)) {
            next.startsLine = next.startsLine || rest.front() == '\n' || rest.front() == '\r';
            next.touchesPrevious = false;
            at += space;
            continue;
        }
        const Lexeme lexeme = tokens.size() < kMostTokens ? readLexeme(rest) : Lexeme{TokenKind::Stray, rest.size()};
        next.kind = lexeme.kind;
        next.range = {static_cast<std::uint32_t>(at), static_cast<std::uint32_t>(at + lexeme.length)};
        tokens.push_back(next);
        next = Token{.touchesPrevious = true};
        at += lexeme.length;
    }
    const auto size = static_cast<std::uint32_t>(text.size());
    tokens.push_back({.kind = TokenKind::End, .range = {size, size}, .startsLine = next.startsLine});
    return tokens;
}

std::string_view withoutQuotes(std::string_view spelling) {
    constexpr std::size_t kCurlyQuoteBytes = 3;
    spelling.remove_prefix(spelling.front() == '"' ? 1 : kCurlyQuoteBytes);
    spelling.remove_suffix(spelling.back() == '"' ? 1 : kCurlyQuoteBytes);
    return spelling;
}

std::string unescape(std::string_view spelling) {
    std::string text;
    for (std::size_t at = 0; at < spelling.size(); ++at) {
        const bool mayEscape = spelling[at] == '\\' && at + 1 < spelling.size();
        if (const auto escape = mayEscape ? kEscapeLetters.find(spelling[at + 1]) : std::string_view::npos;
            escape != std::string_view::npos) {
            text += kEscapeMeanings[escape];
            ++at;
        } else {
            text += spelling[at];
        }
    }
    return text;
}

} // namespace troupe
