#include "editors/measures/charts_panel.h"

#include "editors/common/theme.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/forms/declaration_commands.h"
#include "editors/forms/editor_frame.h"
#include "editors/forms/form_parts.h"
#include "editors/measures/chart_desk.h"
#include "editors/measures/figure_strip.h"
#include "editors/measures/measure_card.h"
#include "editors/playback/guest_take.h"
#include "editors/playback/workspace.h"
#include "editors/sentence/chips.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>

namespace troupe {
namespace {

constexpr int kNarrowestCard = 350;
constexpr int kLowestCard = 208;
/// By which a card gives way, so that a row fits a window of 768 pixels.
constexpr int kGiveOfCard = 22;
constexpr int kHeightOfComparison = 14;
constexpr int kGap = 6;
constexpr int kHeadingHeight = 32;
constexpr std::size_t kMostWithoutFilter = 4;

QPushButton* makeMenuButton(const QString& text, const QString& objectName, const QString& help, QMenu& menu) {
    QPushButton* button = makeButton(text, "menu");
    button->setObjectName(objectName);
    button->setToolTip(help);
    button->setMenu(&menu);
    return button;
}

/// Empty if the figures are those of the whole scenario as it is.
QString caveatOnFigures(const ChartDesk& desk) {
    const Workspace& workspace = desk.workspace();
    const bool isGuest = GuestTake::isOnShowIn(workspace.playback);
    const bool lacksEdit = !isGuest && !workspace.simulator.takeIsCurrent();
    if (desk.feed().isBehind() || (lacksEdit && workspace.simulator.busy())) {
        return ChartsPanel::tr("Old figures: the new ones are on their way…");
    }
    if (lacksEdit) {
        return ChartsPanel::tr("The figures are from before the latest edit.");
    }
    if (isGuest) {
        return ChartsPanel::tr("The figures are those of the study’s run.");
    }
    return workspace.playback.take()->complete() ? QString()
                                                 : ChartsPanel::tr("The figures are those of the run so far.");
}

} // namespace

ChartsPanel::ChartsPanel(ChartDesk& desk, QMenu& additions, QMenu& exports)
    : desk_(desk),
      news_(new CardLine("chartNews", theme::font(12), theme::colours().muted)),
      filter_(new QLineEdit),
      advice_(makeAdvice({})),
      grid_(new QGridLayout(new QWidget)),
      scroller_(makeScroller(grid_->parentWidget())) {
    setObjectName("chartsPanel");
    setAccessibleName(tr("Charts"));
    setMinimumHeight(4 * kHeadingHeight);
    grid_->setContentsMargins(kGap, kGap, kGap, kGap);
    grid_->setSpacing(kGap);
    scroller_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    welcome_ = makeWelcome(additions);
    QBoxLayout* column = makeColumn(this);
    column->addWidget(makeHeading(additions, exports));
    column->addWidget(welcome_, 1);
    column->addWidget(scroller_, 1);
    connect(&desk, &ChartDesk::measuresChanged, this, &ChartsPanel::refill);
    connect(&desk.workspace().simulator, &Simulator::stateChanged, this, &ChartsPanel::showNews);
    connect(&desk.workspace().document, &Document::replaced, filter_, &QLineEdit::clear);
}

QWidget* ChartsPanel::makeHeading(QMenu& additions, QMenu& exports) {
    filter_->setObjectName("chartFilter");
    filter_->setPlaceholderText(tr("Find a measure"));
    filter_->setAccessibleName(filter_->placeholderText());
    filter_->setToolTip(tr("Shows only the measures with this in their name or their definition"));
    filter_->setClearButtonEnabled(true);
    filter_->setMaximumWidth(150);
    connect(filter_, &QLineEdit::textChanged, this, [this] {
        enlarge(nullptr);
        showNews();
    });
    zoom_ = makeZoomButtons();
    QPushButton* close = makeIconButton("close", tr("Close the charts"));
    close->setObjectName("closeCharts");
    connect(close, &QPushButton::clicked, this, &ChartsPanel::closingAsked);
    auto* heading = new QFrame;
    heading->setObjectName("viewBar");
    heading->setFixedHeight(kHeadingHeight);
    QBoxLayout* row = makeRow(heading);
    row->setContentsMargins(12, 0, 8, 0);
    row->setSpacing(kGap);
    row->addWidget(makeLabel(tr("Charts"), "heading"));
    row->addWidget(news_, 1);
    row->addWidget(filter_);
    row->addWidget(zoom_);
    row->addWidget(makeMenuButton(tr("Add"), "addMeasure", tr("Add a measure"), additions));
    row->addWidget(makeMenuButton(tr("Export"), "exportMeasures", tr("Export all the measures as CSV"), exports));
    row->addWidget(close);
    return heading;
}

QWidget* ChartsPanel::makeZoomButtons() {
    const auto make = [this](const char* icon, const QString& objectName, const QString& help, double factor) {
        QPushButton* button = makeIconButton(icon, help);
        button->setObjectName(objectName);
        connect(button, &QPushButton::clicked, this,
                [this, factor] { factor > 0 ? desk_.zoomBy(factor, desk_.playback().time()) : desk_.showWholeTime(); });
        return button;
    };
    QWidget* buttons =
        makeStrip({make("minus", "zoomChartsOut", tr("Show more time"), 0.5),
                   make("plus", "zoomChartsIn", tr("Show less time (Ctrl with the wheel, or drag with Shift)"), 2),
                   make("fit", "resetChartZoom", tr("Show the whole take"), 0)});
    buttons->layout()->setSpacing(0);
    return buttons;
}

QWidget* ChartsPanel::makeWelcome(QMenu& additions) {
    advice_->setObjectName("chartAdvice");
    advice_->setAlignment(Qt::AlignCenter);
    QPushButton* draw = makeCommand(tr("Place one on the plan"), "primary", [this] { emit drawingAsked(); });
    draw->setObjectName("placeMeasure");
    draw->setToolTip(tr("Takes up the Measure tool of the Draw tab"));
    QWidget* choices = makeStrip(
        {draw, makeMenuButton(tr("Add a measure"), "addFirstMeasure", tr("Choose what to measure"), additions)});
    auto* welcome = new QWidget;
    QBoxLayout* column = makeColumn(welcome);
    column->setContentsMargins(24, 4, 24, 4);
    column->setSpacing(10);
    column->addStretch(1);
    column->addWidget(advice_);
    column->addWidget(choices, 0, Qt::AlignHCenter);
    column->addStretch(1);
    return welcome;
}

int ChartsPanel::heightForOneRow() const {
    return kHeadingHeight + kLowestCard + (desk_.comparing() ? kHeightOfComparison : 0) + 2 * kGap;
}

void ChartsPanel::reveal(const std::string& name) {
    awaited_ = name;
    filter_->clear();
    if (enlarged_ != nullptr && enlarged_->name() != name) {
        enlarge(nullptr);
    }
    QTimer::singleShot(0, this, &ChartsPanel::scrollToAwaited);
}

void ChartsPanel::scrollToAwaited() {
    const auto card =
        std::ranges::find_if(shown_, [this](const MeasureCard* each) { return each->name() == awaited_; });
    if (card != shown_.end()) {
        awaited_.reset();
        // The list takes its new size only after its layout has.
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        scroller_->ensureWidgetVisible(*card, 0, kGap);
    }
}

MeasureCard* ChartsPanel::makeCardFor(std::size_t index) {
    const MeasureRecord& record = desk_.feed().measures()[index]->record();
    const auto known = std::ranges::find_if(
        cards_, [&](const MeasureCard* each) { return each->name() == record.name && each->kind() == record.kind; });
    if (known != cards_.end()) {
        MeasureCard* card = *known;
        cards_.erase(known);
        return card;
    }
    auto* card = new MeasureCard(desk_, record);
    card->setParent(grid_->parentWidget());
    connect(card, &MeasureCard::enlargingAsked, this, [this, card] {
        enlarge(enlarged_ == card ? nullptr : card);
        reveal(card->name());
    });
    connect(card, &MeasureCard::formAsked, this, [this, card] { emit formAsked(card->name()); });
    connect(card, &MeasureCard::menuAsked, this, [this, card](QMenu& menu) { emit menuAsked(*card, menu); });
    return card;
}

void ChartsPanel::refill() {
    const std::vector<MeasureCard*> before = cards_;
    std::vector<MeasureCard*> cards(desk_.feed().measures().size());
    for (std::size_t index = 0; index < cards.size(); ++index) {
        cards[index] = makeCardFor(index);
    }
    // One that has just been added, in whatever editor, is the one to look at.
    if (cards_.empty() && cards.size() == before.size() + 1) {
        awaited_ = (*std::ranges::mismatch(before, cards).in2)->name();
    }
    for (MeasureCard* gone : std::exchange(cards_, cards)) {
        grid_->removeWidget(gone);
        discard(gone, &desk_);
    }
    if (enlarged_ != nullptr && std::ranges::count(cards_, enlarged_) == 0) {
        enlarge(nullptr);
    }
    arrange();
    showNews();
    QTimer::singleShot(0, this, &ChartsPanel::scrollToAwaited);
}

void ChartsPanel::enlarge(MeasureCard* card) {
    if (MeasureCard* before = std::exchange(enlarged_, card); before != card) {
        for (MeasureCard* each : {before, card}) {
            if (each != nullptr) {
                each->setEnlarged(each == card);
            }
        }
        emit enlargedChanged(card != nullptr);
    }
    arrange();
}

void ChartsPanel::arrange() {
    const QString words = filter_->text().trimmed();
    std::vector<MeasureCard*> shown;
    for (std::size_t index = 0; index < cards_.size(); ++index) {
        const MeasureRecord& record = desk_.feed().measures()[index]->record();
        const bool matches =
            (toQt(record.name) + ' ' + MeasureWords::definitionOf(record)).contains(words, Qt::CaseInsensitive);
        if (enlarged_ == nullptr ? matches : enlarged_ == cards_[index]) {
            shown.push_back(cards_[index]);
            shown.back()->setMinimumHeight(heightForOneRow() - kHeadingHeight - 2 * kGap - kGiveOfCard);
            shown.back()->refresh();
        }
    }
    const int columns = std::max(1, std::min(width() / (kNarrowestCard + kGap), static_cast<int>(shown.size())));
    if (shown == shown_ && columns == columns_) {
        return;
    }
    shown_ = shown;
    columns_ = columns;
    for (MeasureCard* card : cards_) {
        grid_->removeWidget(card);
        card->setVisible(std::ranges::count(shown_, card) > 0);
    }
    for (MeasureCard* card : shown_) {
        grid_->addWidget(card, grid_->count() / columns, grid_->count() % columns);
    }
    for (int column = 0; column < grid_->columnCount(); ++column) {
        grid_->setColumnStretch(column, column < columns ? 1 : 0);
    }
    for (int row = 0; row < grid_->rowCount(); ++row) {
        grid_->setRowStretch(row, row * columns < grid_->count() ? 1 : 0);
    }
}

void ChartsPanel::showNews() {
    if (!isVisible()) {
        return;
    }
    const Workspace& workspace = desk_.workspace();
    std::vector<authoring::Handle> missing;
    for (const authoring::Declared* measure : workspace.document.script()->all({"measure"})) {
        if (!desk_.feed().find(measure->name())) {
            missing.push_back(measure->handle());
        }
    }
    const bool isWorking = workspace.simulator.busy() || desk_.busy();
    QString news;
    if (!desk_.feed().trouble().isEmpty()) {
        news = desk_.feed().trouble();
    } else if (!missing.empty()) {
        news = (isWorking ? tr("Waiting for the first figures of %1…")
                : workspace.simulator.state() == Simulator::State::HasErrors ? tr("Mend the problems to measure %1.")
                                                                             : tr("Press F5 to measure %1."))
                   .arg(namesOf(missing));
    } else if (!cards_.empty() && shown_.empty()) {
        news = tr("No measure matches.");
    } else if (!cards_.empty()) {
        news = caveatOnFigures(desk_);
    }
    news_->setText(cards_.empty() ? QString() : news);
    news_->setToolTip(plainToolTip(news_->text()));
    advice_->setText(!news.isEmpty()
                         ? news
                         : tr("Nothing is measured yet. Count the flow through a door, the density in a room, the wait "
                              "at a counter or the time to clear the building, and its chart appears here."));
    welcome_->setVisible(cards_.empty());
    scroller_->setHidden(cards_.empty());
    zoom_->setHidden(cards_.empty());
    filter_->setVisible(cards_.size() > kMostWithoutFilter || !filter_->text().isEmpty());
}

void ChartsPanel::showEvent(QShowEvent* /*event*/) {
    desk_.setWanted(true);
    refill();
}

void ChartsPanel::hideEvent(QHideEvent* /*event*/) {
    desk_.setWanted(false);
}

void ChartsPanel::resizeEvent(QResizeEvent* event) {
    if (event->size().width() != event->oldSize().width()) {
        arrange();
    }
}

void ChartsPanel::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && enlarged_ != nullptr) {
        emit enlarged_->enlargingAsked();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace troupe
