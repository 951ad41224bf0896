#include "editors/measures/measure_card.h"

#include "editors/common/library_words.h"
#include "editors/common/mnemonic.h"
#include "editors/common/theme.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/forms/form_parts.h"
#include "editors/measures/chart_desk.h"
#include "editors/measures/figure_strip.h"
#include "editors/measures/measure_chart.h"
#include "editors/measures/measure_details.h"
#include "editors/playback/playback.h"
#include "editors/sentence/chips.h"

#include <QButtonGroup>
#include <QContextMenuEvent>
#include <QMenu>

namespace troupe {

MeasureCard::MeasureCard(ChartDesk& desk, const MeasureRecord& record)
    : desk_(desk),
      name_(record.name),
      kind_(record.kind),
      reading_(new CardLine("measureReading", theme::font(12, QFont::Medium), theme::colours().soft, Qt::AlignRight)),
      definition_(new CardLine("measureDefinition", theme::font(11), theme::colours().muted)),
      figures_(new FigureStrip),
      chart_(new MeasureChart(desk, record.name, viewsOf(record.kind).front())),
      views_(new QButtonGroup(this)),
      enlarge_(makeIconButton("enlarge", {})),
      worstOff_(makeButton({}, "link")),
      menu_(new QMenu(this)),
      sides_(makeRow(this)) {
    setObjectName("card " + toQt(name_));
    setAccessibleName(toQt(name_));
    setProperty("look", "card");
    QBoxLayout* column = makeColumn();
    column->addWidget(makeHeading());
    column->addWidget(definition_);
    column->addSpacing(5);
    column->addWidget(figures_);
    column->addSpacing(3);
    column->addWidget(chart_, 1);
    column->addWidget(makeFooter());
    sides_->setContentsMargins(10, 4, 6, 5);
    sides_->setSpacing(10);
    sides_->addLayout(column, 1);
    connect(menu_, &QMenu::aboutToShow, this, [this] {
        menu_->clear();
        emit menuAsked(*menu_);
    });
    connect(&desk.playback(), &Playback::timeChanged, this, [this] { isVisible() ? showReading() : void(); });
    setEnlarged(false);
}

QWidget* MeasureCard::makeHeading() {
    constexpr int kWidestName = 170;
    auto* title = new CardLine("measureName", theme::font(13, QFont::DemiBold), theme::colours().text);
    title->setText(toQt(name_));
    title->setToolTip(plainToolTip(toQt(name_)));
    title->setFixedWidth(std::min(title->fontMetrics().horizontalAdvance(title->text()) + 2, kWidestName));
    reading_->setToolTip(tr("At the playhead"));
    enlarge_->setObjectName("enlargeChart");
    connect(enlarge_, &QPushButton::clicked, this, &MeasureCard::enlargingAsked);
    QPushButton* more = makeIconButton("more", tr("Change, export or remove this measure"));
    more->setObjectName("measureMenu");
    more->setMenu(menu_);
    QWidget* heading = makeStrip({title, reading_, enlarge_, more}, 1);
    heading->layout()->setSpacing(3);
    return heading;
}

QWidget* MeasureCard::makeFooter() {
    auto* footer = new QWidget;
    QBoxLayout* row = makeRow(footer);
    row->setSpacing(2);
    const std::vector<ChartView> views = viewsOf(kind_);
    for (const ChartView view : views) {
        QPushButton* button = makeButton(MeasureWords::nameOf(view), "view");
        button->setObjectName("chartView" + QString::number(static_cast<int>(view)));
        button->setToolTip(MeasureWords::helpOf(view, kind_));
        button->setCheckable(true);
        button->setChecked(view == chart_->view());
        views_->addButton(button);
        row->addWidget(button);
        connect(button, &QPushButton::toggled, this, [this, view](bool chosen) {
            if (chosen) {
                chart_->setView(view);
                showReading();
            }
        });
    }
    row->addStretch(1);
    worstOff_->setObjectName("worstOff");
    worstOff_->setMinimumWidth(1);
    row->addWidget(worstOff_);
    connect(worstOff_, &QPushButton::clicked, this, [this] {
        if (const ObservedActor* actor = measure_->worstOff()) {
            desk_.visit(ObservedActor(*actor));
        }
    });
    if (views.size() == 1) {
        footer->hide();
    }
    return footer;
}

ChartSubject MeasureCard::subject() const {
    return desk_.subjectOf(name_, chart_->view());
}

void MeasureCard::refresh() {
    const ChartSubject now = subject();
    measure_ = now.measure;
    const MeasureRecord& record = measure_->record();
    definition_->setText(MeasureWords::definitionOf(record));
    definition_->setToolTip(plainToolTip((definition_->text() + '\n' + libraryText(record.about)).trimmed()));
    figures_->setFigures(wordedFigures(now));
    if (details_ != nullptr) {
        details_->display(now);
    }
    showReading();
    showWorstOff();
}

void MeasureCard::setEnlarged(bool enlarged) {
    enlarge_->setIcon(smallIcon(enlarged ? "shrink" : "enlarge"));
    enlarge_->setToolTip(enlarged ? tr("Show all the charts") : tr("Enlarge, with all its figures and people"));
    enlarge_->setAccessibleName(enlarge_->toolTip());
    chart_->setTakesWheel(enlarged);
    figures_->setHidden(enlarged);
    delete std::exchange(details_, enlarged ? new MeasureDetails(desk_) : nullptr);
    if (details_ != nullptr) {
        sides_->addWidget(details_);
    }
}

void MeasureCard::showReading() {
    if (!measure_) {
        return;
    }
    const double now = desk_.playback().time();
    const QString reading = MeasureWords::readingOf(*measure_, chart_->view(), now);
    const bool fits = reading_->fontMetrics().horizontalAdvance(reading) < reading_->width();
    reading_->setText(fits ? reading : MeasureWords::valueOf(*measure_, chart_->view(), now));
}

void MeasureCard::showWorstOff() {
    const ObservedActor* actor = measure_ ? measure_->worstOff() : nullptr;
    worstOff_->setVisible(actor != nullptr);
    if (actor == nullptr) {
        return;
    }
    int room = chart_->width() - 16;
    for (const QAbstractButton* button : views_->buttons()) {
        room -= button->sizeHint().width() + 2;
    }
    const QString text = MeasureWords::worstOf(*actor, kind_);
    worstOff_->ensurePolished();
    worstOff_->setText(withoutMnemonic(worstOff_->fontMetrics().elidedText(text, Qt::ElideMiddle, room)));
    worstOff_->setAccessibleName(text);
    worstOff_->setToolTip(plainToolTip(text + '\n' + tr("Go to that moment. Why then tells what they were doing.")));
}

void MeasureCard::resizeEvent(QResizeEvent* /*event*/) {
    showReading();
    showWorstOff();
}

void MeasureCard::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    emit formAsked();
}

void MeasureCard::contextMenuEvent(QContextMenuEvent* event) {
    menu_->popup(event->globalPos());
}

} // namespace troupe
