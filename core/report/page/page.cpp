#include "core/report/page/page.h"

#include "core/base/spelling.h"
#include "core/base/version.h"
#include "core/report/messages.h"

namespace troupe::reporting {
namespace {

constexpr std::string_view kPolicy =
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'";

Markup headOf(const std::string& title) {
    return element("head",
                   leaf("meta", {{"charset", "utf-8"}}) +
                       leaf("meta", {{"http-equiv", "Content-Security-Policy"}, {"content", kPolicy}}) +
                       leaf("meta", {{"name", "viewport"}, {"content", "width=device-width, initial-scale=1"}}) +
                       leaf("meta", {{"name", "generator"}, {"content", "Troupe " + std::string(troupeVersion())}}) +
                       element("title", title) + "\n" + element("style", styleSheet()));
}

Markup linkTo(std::string_view id, const Markup& text) {
    return element("a", {{"href", "#" + std::string(id)}}, text);
}

Markup paragraphIfAny(std::string_view style, const std::string& text) {
    return text.empty() ? Markup() : styled("p", style, text);
}

} // namespace

Markup cardsOf(const std::vector<Card>& cards, std::string_view style) {
    Markup all;
    for (const Card& card : cards) {
        const Markup detail = card.detail.empty() ? Markup() : styled("dd", "detail", card.detail);
        all += element("div", element("dt", card.title) + styled("dd", "value", card.value) + detail);
    }
    return cards.empty() ? all : styled("dl", style, all);
}

std::string Page::sentence(const Message& message) const {
    std::string text = say(message);
    if (!message.pattern.starts_with('%') && !text.empty() && text[0] >= 'a' && text[0] <= 'z') {
        text[0] = static_cast<char>(text[0] - 'a' + 'A');
    }
    return text;
}

std::string Page::prose(const std::string& text) const {
    return language_.libraryTexts && !text.empty() ? language_.libraryTexts(text) : text;
}

std::string Page::some(const std::vector<std::string>& names, std::size_t most) const {
    if (names.size() <= most + 1) {
        return listOf(names);
    }
    return say(messages::kReportAndMore(listOf({names.begin(), names.begin() + static_cast<std::ptrdiff_t>(most)}),
                                        names.size() - most));
}

std::string Page::qualified(const Message& message) const {
    return say(qualifier_ == nullptr ? message : (*qualifier_)(message));
}

void Page::alert(const Message& news, std::string_view section) {
    const std::string text = qualified(news);
    alerts_ += element("li", section.empty() ? Markup(text) : linkTo(section, text));
}

void Page::section(Literal id, const Message& title) {
    sections_.push_back({id, say(title), {}});
}

void Page::add(const Markup& markup) {
    sections_.back().content += markup + "\n";
}

void Page::table(const Wording& title, const Table& table) {
    if (table.size() > 0) {
        heading(say(title));
        add(table.markup());
    }
}

Markup Page::figure(const Markup& picture, const std::string& caption, const Markup& legend) {
    const Markup number = element("b", say(messages::kReportFigureNumber(++figures_)));
    return element("figure",
                   styled("div", "scrolls", picture) + legend + element("figcaption", number + " " + caption));
}

Markup Page::header(const Masthead& masthead) const {
    return element("header", styled("p", "kind", say(masthead.kind)) + element("h1", masthead.title) +
                                 paragraphIfAny("about", masthead.about) + paragraphIfAny("credit", masthead.credit) +
                                 cardsOf(masthead.facts, "facts"));
}

std::string Page::finish(const Masthead& masthead) const {
    Markup contents;
    Markup sections;
    int count = 0;
    for (const Section& each : sections_) {
        const Markup title = styled("span", "ordinal", std::to_string(++count)) + " " + each.title;
        contents += element("li", linkTo(each.id.text, title));
        sections += element("section", {{"id", each.id.text}}, element("h2", title) + "\n" + each.content) + "\n";
    }
    const Markup summary = (premises_.empty() ? Markup() : styled("dl", "premises", premises_)) +
                           (alerts_.empty() ? Markup() : styled("ul", "alerts", alerts_)) +
                           cardsOf(headlines_, "headlines") + findings_;
    const Markup body = header(masthead) + "\n" + element("section", {{"id", "summary"}}, summary) + "\n" +
                        element("nav", {{"aria-label", say(messages::kReportContents)}}, element("ol", contents)) +
                        "\n" + sections + element("footer", say(messages::kReportMadeWith(troupeVersion())));
    const Markup page = element("html", {{"lang", language_.code}},
                                headOf(masthead.title) + "\n" + element("body", element("main", body)));
    return "<!DOCTYPE html>\n" + page.source() + "\n";
}

} // namespace troupe::reporting
