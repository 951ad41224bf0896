#include "editors/why/why_sheet.h"

#include "editors/common/theme.h"
#include "editors/common/widgets.h"

#include <QLocale>
#include <QMouseEvent>
#include <QPainter>

#include <numeric>

namespace troupe {
namespace {

using Progress = WhyReport::Progress;

constexpr double kMargin = 16;
constexpr double kStepHeight = 29;
constexpr int kWrapping = Qt::TextWordWrap;

double totalOf(const WhyReport::Option& option) {
    return std::accumulate(option.costs.begin(), option.costs.end(), 0.0);
}

/// Writes down the sheet, one block after another.
class Page {
public:
    Page(QPainter& painter, int width) : painter_(painter), width_(width - 2 * kMargin) {
        painter.setRenderHint(QPainter::Antialiasing);
    }

    [[nodiscard]] double bottom() const { return top_; }

    void who(const WhyReport& report, const QColor& colour, const QIcon& portrait) {
        const QRectF box = next(50);
        const QRectF disc(box.left(), box.top(), 38, 38);
        fillRounded(painter_, disc, theme::blend(colour, theme::colours().panel, 0.2F), 19);
        portrait.paint(&painter_, disc.adjusted(7, 7, -7, -7).toRect());
        pair(box.adjusted(48, 0, 0, -30), report.name, theme::font(14, QFont::DemiBold), theme::colours().text,
             report.role);
        painter_.setFont(theme::font(12));
        drawLine(painter_, box.adjusted(48, 20, 0, -12), report.doing, theme::colours().muted);
    }

    void card(const WhyReport::Card& card) {
        const QFont titleFont = theme::font(14, QFont::DemiBold);
        const double titleHeight = heightOf(card.title, titleFont, width_ - 24);
        const double textHeight = card.text.isEmpty() ? 0 : heightOf(card.text, theme::font(12), width_ - 24) + 5;
        const QRectF box = next(42 + titleHeight + textHeight);
        fillRounded(painter_, box,
                    card.alarming ? theme::blend(theme::colours().red, theme::colours().panel, 0.16F)
                                  : theme::colours().raised,
                    7);
        pair({box.left() + 12, box.top() + 8, width_ - 24, 18}, card.caption.toUpper(), captionFont(),
             card.alarming ? theme::colours().red : theme::colours().muted, card.note,
             card.alarming ? theme::colours().muted : theme::colours().accent);
        wrapped(box.adjusted(12, 30, -12, 0), card.title, titleFont, theme::colours().text);
        wrapped(box.adjusted(12, 35 + titleHeight, -12, 0), card.text, theme::font(12), theme::colours().soft);
        next(8);
    }

    void section(const QString& caption, const QString& note = {}) {
        next(6);
        if (std::exchange(ruled_, true)) {
            painter_.fillRect(QRectF(kMargin, next(9).top() + 2, width_, 1), theme::colours().line);
        }
        pair(next(22), caption.toUpper(), captionFont(), theme::colours().muted, note);
    }

    void step(const WhyReport::Step& step, const QIcon& sign) {
        const QRectF box = next(kStepHeight);
        const bool now = step.progress == Progress::Now;
        const QRectF disc(box.left() + 3, box.center().y() - 7, 14, 14);
        if (now) {
            fillRounded(painter_, box.adjusted(-6, 1, 6, -1), theme::colours().selection, 5);
            fillRounded(painter_, disc.adjusted(4, 4, -4, -4), theme::colours().accent, 3);
        }
        if (now || step.progress == Progress::Next) {
            painter_.setPen(QPen(now ? theme::colours().accent : theme::colours().faint, 1.5));
            painter_.setBrush(Qt::NoBrush);
            painter_.drawEllipse(disc.adjusted(0.5, 0.5, -0.5, -0.5));
        } else {
            fillRounded(painter_, disc, step.progress == Progress::Done ? theme::colours().green : theme::colours().red,
                        7);
            sign.paint(&painter_, disc.adjusted(1, 1, -1, -1).toRect());
        }
        const bool past = !now && step.progress != Progress::Next;
        pair(box.adjusted(28, 0, 0, 0), step.label, theme::font(13, now ? QFont::DemiBold : QFont::Normal),
             past ? theme::colours().muted : theme::colours().text, step.when,
             now ? theme::colours().accent : theme::colours().muted);
    }

    void option(const WhyReport::Option& option, double dearest) {
        QRectF box = next(22);
        if (!option.costs.empty()) {
            painter_.setFont(theme::font(12, option.chosen ? QFont::DemiBold : QFont::Normal));
            const QString total = QLocale().toString(totalOf(option), 'f', 1);
            box.setRight(box.right() - drawLine(painter_, box, total, theme::colours().soft, Qt::AlignRight) - 8);
        }
        const QString badge = option.chosen ? WhySheet::tr("chosen") : QString();
        const double badgeWidth = option.chosen ? QFontMetrics(captionFont()).horizontalAdvance(badge) + 14 : 0;
        painter_.setFont(theme::font(12, option.chosen ? QFont::DemiBold : QFont::Normal));
        const int used = drawLine(painter_, box.adjusted(0, 0, -badgeWidth - 8, 0), option.label,
                                  option.chosen ? theme::colours().text : theme::colours().soft);
        if (option.chosen) {
            const QRectF pill(box.left() + used + 8, box.center().y() - 8, badgeWidth, 16);
            fillRounded(painter_, pill, theme::blend(theme::colours().green, theme::colours().panel, 0.18F), 8);
            painter_.setFont(captionFont());
            drawLine(painter_, pill, badge, theme::colours().green, Qt::AlignHCenter);
        }
        if (option.costs.empty()) {
            paragraph(option.verdict, theme::font(11), theme::colours().muted);
        } else {
            costBar(option, dearest);
        }
    }

    void legend(const QStringList& names) {
        QRectF box = next(20);
        painter_.setFont(theme::font(11));
        for (qsizetype index = 0; index < names.size(); ++index) {
            if (box.left() > kMargin && painter_.fontMetrics().horizontalAdvance(names[index]) + 12 > box.width()) {
                box = next(20);
            }
            fillRounded(painter_, {box.left(), box.center().y() - 3.5, 7, 7}, theme::seriesColour(index), 3.5);
            box.setLeft(box.left() + 28 +
                        drawLine(painter_, box.adjusted(12, 0, 0, 0), names[index], theme::colours().muted));
        }
    }

    void list(const QString& caption, const QStringList& lines) {
        if (!lines.isEmpty()) {
            section(caption);
        }
        for (const QString& line : lines) {
            paragraph(line, theme::font(12), theme::colours().text);
        }
    }

    void need(const WhyReport::Need& need) {
        pair(next(21), need.name, theme::font(12), theme::colours().text, WhySheet::tr("%1%").arg(need.percent),
             theme::colours().text);
        QRectF bar = next(10).adjusted(0, 0, 0, -5);
        fillRounded(painter_, bar, theme::colours().raised, 2.5);
        bar.setWidth(bar.width() * need.percent / 100);
        fillRounded(painter_, bar, theme::seriesColour(0), 2.5);
        if (!need.excuse.isEmpty()) {
            paragraph(need.excuse, theme::font(11), theme::colours().muted);
        }
    }

    void decision(const WhyReport::Decision& decision) {
        if (decision.prospects.empty()) {
            next(5);
            paragraph(WhySheet::tr("Going by: %1").arg(decision.heading), theme::font(12, QFont::DemiBold),
                      theme::colours().soft);
        } else {
            section(WhySheet::tr("Decided"), decision.when);
            paragraph(decision.heading, theme::font(13, QFont::DemiBold), theme::colours().text);
            paragraph(WhySheet::tr("The option that is expected to turn out best wins."), theme::font(11),
                      theme::colours().muted);
        }
        for (const WhyReport::Decision::Prospect& each : decision.prospects) {
            prospect(each);
        }
        for (const WhyReport::Fact& finding : decision.findings) {
            paragraph(finding.name, theme::font(12), theme::colours().text);
            top_ -= 4;
            paragraph(finding.value, theme::font(11), theme::colours().muted);
        }
    }

    void facts(const QString& title, const std::vector<WhyReport::Fact>& all) {
        if (!all.empty()) {
            section(title);
        }
        std::ranges::for_each(all, [this](const WhyReport::Fact& each) { fact(each); });
    }

    void fact(const WhyReport::Fact& fact) {
        pair(next(21), fact.name, theme::font(12), theme::colours().soft, fact.value, theme::colours().text);
    }

private:
    static QFont captionFont() { return theme::font(10, QFont::DemiBold); }

    static double heightOf(const QString& text, const QFont& font, double width) {
        return std::ceil(QFontMetricsF(font).boundingRect(QRectF(0, 0, width, 0), kWrapping, text).height());
    }

    QRectF next(double height) {
        top_ += height;
        return {kMargin, top_ - height, width_, height};
    }

    /// A text on the left, and a note on the right that may take up to half of the line.
    void pair(const QRectF& box, const QString& text, const QFont& font, const QColor& colour, const QString& note,
              const QColor& noteColour = theme::colours().muted) {
        painter_.setFont(theme::font(11));
        const int used = drawLine(painter_, box.adjusted(box.width() / 2, 0, 0, 0), note, noteColour, Qt::AlignRight);
        painter_.setFont(font);
        drawLine(painter_, box.adjusted(0, 0, -used - 8, 0), text, colour);
    }

    void wrapped(const QRectF& box, const QString& text, const QFont& font, const QColor& colour) {
        painter_.setFont(font);
        painter_.setPen(colour);
        painter_.drawText(box, kWrapping, text);
    }

    void paragraph(const QString& text, const QFont& font, const QColor& colour) {
        wrapped(next(heightOf(text, font, width_) + 5), text, font, colour);
    }

    void prospect(const WhyReport::Decision::Prospect& prospect) {
        pair(next(21), prospect.label, theme::font(12, prospect.chosen ? QFont::DemiBold : QFont::Normal),
             prospect.chosen ? theme::colours().text : theme::colours().soft, prospect.utility,
             prospect.chosen ? theme::colours().green : theme::colours().soft);
        QRectF bar = next(11).adjusted(0, 0, 0, -6);
        fillRounded(painter_, bar, theme::colours().raised, 2.5);
        bar.setWidth(bar.height() + (bar.width() - bar.height()) * prospect.standing);
        fillRounded(painter_, bar, prospect.chosen ? theme::colours().green : theme::colours().faint, 2.5);
    }

    void costBar(const WhyReport::Option& option, double dearest) {
        const QRectF track = next(15).adjusted(0, 1, 0, -8);
        fillRounded(painter_, track, theme::colours().raised, 3);
        double left = track.left();
        for (std::size_t index = 0; index < option.costs.size(); ++index) {
            const double width = std::min(option.costs[index] / dearest * track.width(), track.right() - left);
            if (width > 1) {
                const QColor colour =
                    theme::blend(theme::seriesColour(index), theme::colours().panel, option.chosen ? 1 : 0.6F);
                fillRounded(painter_, {left, track.top(), width - 1, track.height()}, colour, 3);
                left += width;
            }
        }
    }

    QPainter& painter_;
    double width_;
    double top_ = 12;
    bool ruled_ = false;
};

void drawOptions(Page& page, const WhyReport& report) {
    const bool byCost = !report.costNames.isEmpty();
    page.section(WhySheet::tr("Options weighed"), byCost ? WhySheet::tr("lowest cost wins") : QString());
    const double dearest = std::max(totalOf(std::ranges::max(report.options, {}, totalOf)), 1e-9);
    for (const WhyReport::Option& option : report.options) {
        page.option(option, dearest);
    }
    if (byCost) {
        page.legend(report.costNames);
    }
}

} // namespace

WhySheet::WhySheet(QWidget* parent)
    : QWidget(parent),
      tick_(theme::icon("check", theme::colours().chrome)),
      cross_(theme::icon("close", theme::colours().chrome)) {
    setAccessibleName(tr("Why"));
}

void WhySheet::setReport(WhyReport report, const QColor& colour) {
    if (colour != colour_) {
        colour_ = colour;
        portrait_ = theme::icon("person", colour);
    } else if (report == report_) {
        return;
    }
    report_ = std::move(report);
    QStringList spoken{report_.name, report_.doing};
    for (const WhyReport::Card& card : report_.cards) {
        spoken << card.caption << card.title << card.text;
    }
    for (const WhyReport::Need& need : report_.needs) {
        spoken << need.name << need.excuse;
    }
    for (const WhyReport::Decision& decision : report_.decisions) {
        spoken << decision.heading;
        for (const WhyReport::Decision::Prospect& prospect : decision.prospects) {
            spoken << prospect.label << prospect.utility;
        }
        for (const WhyReport::Fact& finding : decision.findings) {
            spoken << finding.name << finding.value;
        }
    }
    setAccessibleDescription(spoken.join(". "));
    update();
}

void WhySheet::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    Page page(painter, width());
    page.who(report_, colour_, portrait_);
    for (const WhyReport::Card& card : report_.cards) {
        page.card(card);
    }
    if (!report_.steps.empty()) {
        page.section(tr("Steps"), report_.stepCount);
    }
    stepsTop_ = page.bottom();
    for (const WhyReport::Step& step : report_.steps) {
        page.step(step, step.progress == Progress::Failed ? cross_ : tick_);
    }
    for (const WhyReport::Decision& decision : report_.decisions) {
        page.decision(decision);
    }
    if (!report_.options.empty()) {
        drawOptions(page, report_);
    }
    page.list(tr("Plans with"), report_.allies.isEmpty() ? QStringList() : QStringList{report_.allies.join(", ")});
    page.list(tr("Bears on the plan"), report_.links);
    page.list(tr("Motors"), report_.motors);
    page.facts(tr("Signals"), report_.readings);
    if (!report_.needs.empty()) {
        page.section(tr("Needs"));
    }
    for (const WhyReport::Need& need : report_.needs) {
        page.need(need);
    }
    page.list(tr("Passed over"), report_.passedOver);
    page.list(tr("Knows"), report_.beliefs);
    page.list(tr("Suspended"), report_.suspended);
    page.list(tr("Constraints"), report_.constraints);
    page.list(tr("Traits"), report_.traits);
    page.facts(tr("Metrics"), report_.metrics);
    setMinimumHeight(static_cast<int>(page.bottom() + kMargin));
}

void WhySheet::mousePressEvent(QMouseEvent* event) {
    const double row = (event->position().y() - stepsTop_) / kStepHeight;
    if (row >= 0 && row < static_cast<double>(report_.steps.size())) {
        emit timeChosen(report_.steps[static_cast<std::size_t>(row)].start);
    }
}

} // namespace troupe
