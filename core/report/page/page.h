#pragma once

#include "core/report/page/table.h"
#include "core/report/report_language.h"

namespace troupe::reporting {

/// One of the figures at the top of a page, or of a measure.
struct Card {
    std::string title;
    std::string value;
    std::string detail;
};

Markup cardsOf(const std::vector<Card>& cards, std::string_view style);

struct Masthead {
    /// What kind of report it is.
    Message kind;
    std::string title;
    std::string about;
    std::string credit;
    std::vector<Card> facts;
};

/// A report while it is written, from its first section to its last. It words messages in the reader's language, and
/// numbers the sections and figures.
class Page {
public:
    explicit Page(ReportLanguage language) : language_(std::move(language)) {}

    [[nodiscard]] std::string say(const Message& message) const { return word(message, language_.patterns); }
    [[nodiscard]] std::string say(const Wording& wording) const { return say(wording()); }
    /// With a capital, unless it begins with a name.
    [[nodiscard]] std::string sentence(const Message& message) const;
    /// An `about` or a title, which is translated if it is one of the bundled files'.
    [[nodiscard]] std::string prose(const std::string& text) const;
    /// The first few, and how many more there are.
    [[nodiscard]] std::string some(const std::vector<std::string>& names, std::size_t most) const;

    // These stand above the contents, whenever they are given.
    /// What the figures rest on. It comes before them.
    void premise(const Markup& markup) { premises_ += markup; }
    /// Something that the reader must not miss, with a link to the section of that id, if there is one.
    void alert(const Message& news, std::string_view section = {});
    /// Later alerts, and whatever else is `qualified`, go into this wording as its `%1`, to say what they are about.
    void qualifyFirstPage(const Wording& wording) { qualifier_ = &wording; }
    [[nodiscard]] std::string qualified(const Message& message) const;
    /// It follows the headlines.
    void conclude(const Markup& finding) { findings_ += finding; }
    void headline(Card card) { headlines_.push_back(std::move(card)); }

    void section(Literal id, const Message& title);
    void heading(const Markup& title) { add(element("h3", title)); }
    void paragraph(const Markup& text) { add(element("p", text)); }
    void note(const Message& text) { add(styled("p", "note", say(text))); }
    void add(const Markup& markup);
    /// With a heading, and not at all if it has no rows.
    void table(const Wording& title, const Table& table);
    /// Gives it the next number. The caller adds it.
    [[nodiscard]] Markup figure(const Markup& picture, const std::string& caption, const Markup& legend = {});

    [[nodiscard]] std::string finish(const Masthead& masthead) const;

private:
    struct Section {
        Literal id;
        std::string title;
        Markup content;
    };

    [[nodiscard]] Markup header(const Masthead& masthead) const;

    ReportLanguage language_;
    Markup premises_;
    Markup alerts_;
    const Wording* qualifier_ = nullptr;
    Markup findings_;
    std::vector<Card> headlines_;
    std::vector<Section> sections_;
    int figures_ = 0;
};

/// The text of `resources/report.css`, defined in a file that the build writes.
std::string_view styleSheet();

} // namespace troupe::reporting
