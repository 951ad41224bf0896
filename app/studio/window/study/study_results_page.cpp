#include "app/studio/window/study/study_results_page.h"

#include "app/studio/window/dialogs.h"
#include "app/studio/window/exports/report_commands.h"
#include "app/studio/window/study/study_chart.h"
#include "app/studio/window/study/study_controls.h"
#include "app/studio/window/study/study_progress_strip.h"
#include "app/studio/window/study/study_session.h"
#include "app/studio/window/study/study_sheets.h"
#include "app/studio/window/study/study_words.h"
#include "core/base/files.h"
#include "core/report/report.h"
#include "core/study/study_tables.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/forms/form_parts.h"

#include <QComboBox>
#include <QDesktopServices>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>
#include <QUrl>

#include <sstream>

namespace troupe {
namespace {

enum TableTab : std::uint8_t { SummaryTab, RunsTab };
using TableWriter = void (*)(const StudyResults&, std::ostream&);

constexpr int kWidestChoice = 340;
constexpr int kLeastTableHeight = 110;

/// An open list is left alone unless it has changed.
void fillChoices(QComboBox& box, const QStringList& texts, std::size_t current) {
    QStringList listed;
    for (int index = 0; index < box.count(); ++index) {
        listed << box.itemText(index);
    }
    if (listed != texts) {
        box.clear();
        box.addItems(texts);
    }
    box.setCurrentIndex(static_cast<int>(current));
}

void saveTable(QWidget* parent, const StudyResults& results, TableWriter writer, const QString& suggestion) {
    const QString path = askWhereToSave(parent, StudyResultsPage::tr("Save the table"), suggestion,
                                        {StudyResultsPage::tr("Table for a spreadsheet (*.csv)")});
    if (path.isEmpty()) {
        return;
    }
    const auto write = [results, writer, path](const ProgressSink& progress) {
        std::ostringstream table;
        writer(results, table);
        if (progress(1)) {
            replaceFile(path.toStdString(), table.str());
        }
    };
    runInBackground(parent, StudyResultsPage::tr("Writing the table"), write, [parent](const QString& problem) {
        if (!problem.isEmpty()) {
            showError(parent, StudyResultsPage::tr("The table could not be written."), problem);
        }
    });
}

} // namespace

StudyResultsPage::StudyResultsPage(StudySession& session, QWidget* parent)
    : QWidget(parent),
      session_(session),
      nothing_(makeAdvice(tr("There are no results yet. Set up a study and run it, or choose Open a study for one "
                             "that was made earlier or interrupted."))),
      content_(new QWidget),
      figures_(makeChoiceBox()),
      worst_(makeChoiceBox()),
      across_(makeChoiceBox()),
      verdict_(makeLabel({})),
      openWorst_(makeButton(tr("Open the worst run"))),
      chart_(new StudyChart),
      tabs_(makeStudyTabs("studyTableTabs", tr("Tables"), {tr("Summary"), tr("Runs")})),
      summary_(new StudyTable),
      runs_(new StudyTable),
      selection_(makeLabel({}, "muted")),
      open_(makeButton(tr("Open as a take"), "primary")) {
    nothing_->setObjectName("studyNoResults");
    nothing_->setAlignment(Qt::AlignCenter);
    QSplitter* parts = makeSplitter(Qt::Vertical, {chart_, makeTables()}, 0);
    parts->setObjectName("studySplitter");
    parts->setHandleWidth(4);
    parts->setSizes({300, 190});
    QBoxLayout* upper = makeColumn();
    upper->setContentsMargins(16, 8, 16, 8);
    upper->setSpacing(8);
    upper->addWidget(new StudyProgressStrip(session));
    upper->addWidget(makeChoices());
    upper->addWidget(makeFindings());
    upper->addWidget(parts, 1);
    QBoxLayout* inner = makeColumn(content_);
    inner->addLayout(upper, 1);
    inner->addWidget(makeFooter());
    QBoxLayout* column = makeColumn(this);
    column->addWidget(nothing_, 1);
    column->addWidget(content_, 1);

    connect(chart_, &StudyChart::runActivated, this, &StudyResultsPage::takeRequested);
    connect(chart_, &StudyChart::runClicked, this, [this](std::size_t row) {
        tabs_->setCurrentIndex(RunsTab);
        runs_->selectLineWith(row);
    });
    connect(&session, &StudySession::digestChanged, this, &StudyResultsPage::followDigest);
    connect(&session, &StudySession::folderChanged, this, [this] {
        summary_->display({});
        runs_->display({});
        shownWorst_.reset();
    });
}

void StudyResultsPage::showEvent(QShowEvent* /*event*/) {
    followDigest();
}

QWidget* StudyResultsPage::makeChoices() {
    figures_->setMaximumWidth(kWidestChoice);
    across_->setMaximumWidth(kWidestChoice / 2);
    worst_->addItems({tr("the highest"), tr("the lowest")});
    introduce(*figures_, "studyFigure", tr("Figure"), tr("The number that the chart and the summary show"));
    introduce(*worst_, "studyWorstIs", tr("Worst is"), tr("Which end of the figure is the bad one"));
    introduce(*across_, "studyAcross", tr("Against"), tr("The setting along the foot of the chart"));
    connect(figures_, &QComboBox::activated, this, [this](int index) {
        chosenFigure_ = view_.digest->figures()[static_cast<std::size_t>(index)].name;
        chosenWorst_.reset();
        followDigest();
    });
    connect(worst_, &QComboBox::activated, this, [this](int index) {
        chosenWorst_ = static_cast<WorstIs>(index);
        followDigest();
    });
    connect(across_, &QComboBox::activated, this, [this] {
        chosenAcross_ = across_->currentText();
        followDigest();
    });
    acrossLine_ = makeStrip({makeLabel(tr("Against"), "label"), across_});
    worstLine_ = makeStrip({makeLabel(tr("Worst is"), "label"), worst_});
    QWidget* choices = makeStrip({makeStrip({makeLabel(tr("Figure"), "label"), figures_}), acrossLine_, worstLine_});
    choices->layout()->setSpacing(14);
    return choices;
}

QWidget* StudyResultsPage::makeFindings() {
    verdict_->setObjectName("studyVerdict");
    verdict_->setWordWrap(true);
    verdict_->setMinimumWidth(1);
    verdict_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    introduce(*openWorst_, "studyOpenWorst", openWorst_->text(),
              tr("Plays the worst run of the worst variant in the main window"));
    connect(openWorst_, &QPushButton::clicked, this, [this] {
        if (const std::optional<std::size_t> row = worstRun()) {
            emit takeRequested(*row);
        }
    });
    QWidget* findings = makeStrip({verdict_, openWorst_}, 0);
    findings->layout()->setSpacing(14);
    return findings;
}

QWidget* StudyResultsPage::makeTables() {
    auto* stack = new QStackedWidget;
    stack->setMinimumHeight(kLeastTableHeight);
    introduce(*summary_, "studySummary", tr("Summary of each variant"), {});
    introduce(*runs_, "studyRuns", tr("Table of runs"), {});
    for (StudyTable* table : {summary_, runs_}) {
        table->setToolTip(tr("Click a heading to sort. Double-click a line to open its run as a take."));
        stack->addWidget(table);
        connect(table, &StudyTable::runActivated, this, &StudyResultsPage::takeRequested);
        connect(table, &StudyTable::selectedRunChanged, this, &StudyResultsPage::showSelection);
    }
    connect(tabs_, &QTabBar::currentChanged, stack, &QStackedWidget::setCurrentIndex);
    connect(tabs_, &QTabBar::currentChanged, this, &StudyResultsPage::showSelection);
    selection_->setObjectName("studySelection");
    selection_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    selection_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto* tables = new QWidget;
    QBoxLayout* column = makeColumn(tables);
    column->setSpacing(4);
    column->addWidget(makeStrip({tabs_, selection_}, 1));
    column->addWidget(stack, 1);
    return tables;
}

QWidget* StudyResultsPage::makeFooter() {
    QWidget* footer = makeStudyFooter();
    auto& row = static_cast<QBoxLayout&>(*footer->layout());
    const auto add = [&](const char* name, const QString& text, const QString& tip, std::function<void()> act) {
        exports_ << makeCommand(text, "", std::move(act));
        introduce(*exports_.back(), name, text, tip);
        row.addWidget(exports_.back());
    };
    add("studySaveRuns", tr("Runs as CSV…"), tr("Saves a table with a line for each run and all its figures"), [this] {
        saveTable(this, StudyResults(view_.digest->results()), writeRunsTable, session_.folder() + "-runs.csv");
    });
    add("studySaveSummary", tr("Summary as CSV…"), tr("Saves the mean and the spread of each figure for each variant"),
        [this] {
            saveTable(this, StudyResults(view_.digest->results()), writeSummaryTable,
                      session_.folder() + "-summary.csv");
        });
    add("studyReport", tr("Report…"), tr("Writes one web page with the assumptions, the charts and the tables"),
        [this] {
            offerStudyReport(this, session_.folder(),
                             {.figure = view_.exists() ? view_.figure().name : "", .worst = view_.worst});
        });
    add("studyShowFolder", tr("Show the folder"), tr("Opens the study’s folder in the file manager"), [this] {
        if (!QDesktopServices::openUrl(QUrl::fromLocalFile(session_.folder()))) {
            showError(this, tr("No file manager could be started."), session_.folder());
        }
    });
    introduce(*open_, "studyOpenRun", open_->text(),
              tr("Plays the selected run in the main window. Your scenario stays as it is."));
    connect(open_, &QPushButton::clicked, this, [this] {
        if (const std::optional<std::size_t> run = selectedRun()) {
            emit takeRequested(*run);
        }
    });
    row.addStretch(1);
    row.addWidget(open_);
    return footer;
}

void StudyResultsPage::followDigest() {
    if (!isVisible()) {
        return;
    }
    nothing_->setVisible(session_.folder().isEmpty());
    content_->setHidden(session_.folder().isEmpty());
    view_ = {session_.digest()};
    if (view_.digest) {
        const std::vector<StudyFigure>& figures = view_.digest->figures();
        const auto chosen = std::ranges::find(figures, chosenFigure_, &StudyFigure::name);
        view_.index = chosen != figures.end() ? static_cast<std::size_t>(chosen - figures.begin())
                                              : view_.digest->results().headline().value_or(0);
    }
    const bool lowIsUsuallyWorse = view_.exists() && view_.figure().lowIsWorse;
    view_.worst = chosenWorst_.value_or(lowIsUsuallyWorse ? WorstIs::Lowest : WorstIs::Highest);
    listChoices();
    display();
}

void StudyResultsPage::listChoices() {
    QStringList figures;
    QStringList settings;
    if (view_.exists()) {
        for (const StudyFigure& figure : view_.digest->figures()) {
            figures << worded(figure.label);
        }
        for (const Variation& variation : view_.digest->design().variations) {
            settings << toQt(variation.setting);
        }
    }
    const qsizetype chosen = settings.indexOf(chosenAcross_);
    const std::size_t usual = settings.isEmpty() ? 0 : usualAcross(view_.digest->design());
    fillChoices(*figures_, figures, view_.index);
    fillChoices(*across_, settings, chosen >= 0 ? static_cast<std::size_t>(chosen) : usual);
    worst_->setCurrentIndex(static_cast<int>(view_.worst));
    figures_->parentWidget()->setVisible(view_.exists());
    worstLine_->setVisible(view_.exists());
    acrossLine_->setVisible(settings.size() > 1);
}

void StudyResultsPage::display() {
    verdict_->setText(studyVerdict(view_));
    openWorst_->setVisible(worstRun().has_value());
    if (view_.exists()) {
        chart_->display(view_, static_cast<std::size_t>(std::max(across_->currentIndex(), 0)));
    } else {
        const bool allFailed = view_.digest && !view_.digest->failures().empty();
        chart_->explain(allFailed ? tr("Every run so far has failed. The table of runs says why.")
                                  : tr("The chart appears when the first run is done."));
    }
    summary_->display(view_.digest ? summarySheet(view_) : StudySheet());
    runs_->display(view_.digest ? runsSheet(view_) : StudySheet());
    // Not while the study runs, when it would pull the table from under the reader.
    const std::optional<std::size_t> worst = session_.running() ? std::nullopt : view_.verdict().worstVariant();
    if (std::exchange(shownWorst_, worst) != worst && worst && !summary_->selectedRun()) {
        summary_->scrollToLineWith(*worst);
    }
    for (QPushButton* button : exports_) {
        button->setEnabled(view_.digest != nullptr);
    }
}

void StudyResultsPage::showSelection() {
    const std::optional<std::size_t> run = selectedRun();
    selection_->setText(run && view_.digest ? runText(view_.digest->design(), *run)
                                            : tr("Select a line or a dot to open its run as a take."));
    open_->setEnabled(run.has_value());
    chart_->highlight(run);
}

std::optional<std::size_t> StudyResultsPage::selectedRun() const {
    return (tabs_->currentIndex() == SummaryTab ? summary_ : runs_)->selectedRun();
}

std::optional<std::size_t> StudyResultsPage::worstRun() const {
    return view_.verdict().worstRow();
}

} // namespace troupe
