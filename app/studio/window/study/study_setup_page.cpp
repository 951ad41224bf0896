#include "app/studio/window/study/study_setup_page.h"

#include "app/studio/window/study/study_controls.h"
#include "app/studio/window/study/sweep_row.h"
#include "core/authoring/typed_values.h"
#include "editors/common/theme.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/forms/editor_frame.h"
#include "editors/forms/form_parts.h"
#include "editors/playback/workspace.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QSpinBox>
#include <QThread>

namespace troupe {
namespace {

constexpr std::chrono::milliseconds kPauseAfterTyping{250};
constexpr int kRunsSideWidth = 350;
constexpr int kCommandHeight = 156;

bool suits(const SweepRow* row, const SettingControl& setting) {
    const auto traits = [](const SettingControl& of) {
        return std::tie(of.name, of.about, of.value, of.text, of.lowest, of.highest, of.choices);
    };
    return traits(row->setting()) == traits(setting);
}

QLabel* makeHint(const QString& objectName, const QString& text) {
    QLabel* hint = makeLabel(text, "hint");
    hint->setObjectName(objectName);
    hint->setWordWrap(true);
    return hint;
}

} // namespace

StudySetupPage::StudySetupPage(Workspace& workspace, StudySession& session, QWidget* parent)
    : QWidget(parent),
      workspace_(workspace),
      session_(session),
      draft_(session.draft()),
      rowColumn_(makeColumn()),
      noSettings_(makeHint("studyNoSettings",
                           tr("This scenario has no settings, so only the seed differs from run to run. To compare "
                              "widths of a door or stairs, select them on the Draw tab and click “Make the width a "
                              "setting”. For any other number, add a setting on the Actions tab, with New, "
                              "and type its name where the number was."))),
      noMeasures_(makeHint("studyNoMeasures",
                           tr("This scenario has no measures, so a study can tell only how long each run lasted, who "
                              "left or got stuck, and when events happened. For a time to clear, a flow or a queue, "
                              "choose Results > Add a measure."))),
      seeds_(new QLineEdit),
      seedsRemark_(makeRemark("studySeedsRemark")),
      length_(new QLineEdit),
      lengthRemark_(makeRemark("studyLengthRemark")),
      folder_(new QLineEdit),
      folderRemark_(makeRemark("studyFolderRemark")),
      command_(new QPlainTextEdit),
      commandRemark_(makeRemark("studyCommandRemark")),
      copy_(makeButton(tr("Copy"))),
      count_(makeLabel({}, "title")),
      problem_(makeRemark("studySetupProblem")),
      run_(makeButton(tr("Run the study"), "primary")) {
    QBoxLayout* sides = makeRow();
    sides->addWidget(makeSettingsSide(), 1);
    sides->addWidget(makeRunsSide());
    QBoxLayout* column = makeColumn(this);
    column->addLayout(sides, 1);
    column->addWidget(makeFooter());

    for (QLineEdit* field : {seeds_, length_, folder_}) {
        connect(field, &QLineEdit::textEdited, this, [this, field] {
            draft_.seeds = seeds_->text().toStdString();
            draft_.length = length_->text().toStdString();
            draft_.folder = field == folder_ ? folder_->text().trimmed() : draft_.folder;
            review();
        });
    }
    pause_.setSingleShot(true);
    pause_.setInterval(kPauseAfterTyping);
    connect(&pause_, &QTimer::timeout, this, [this] { propose(Aim::Check); });
    connect(&workspace.simulator, &Simulator::checked, this, &StudySetupPage::followScenario);
    connect(&workspace.document, &Document::savedStateChanged, this, &StudySetupPage::followScenario);
    connect(&workspace.document, &Document::replaced, this, &StudySetupPage::showDraft);
    connect(&session, &StudySession::stateChanged, this, &StudySetupPage::showReadiness);
    connect(&session, &StudySession::ended, this, &StudySetupPage::followScenario);
    showDraft();
}

void StudySetupPage::takeOver(const Study& study, const QString& folder) {
    if (study.project.scenario.text != workspace_.document.text()) {
        return;
    }
    const StudyDesign& design = study.design;
    draft_ = {.seeds = design.seeds.text(),
              .length = design.duration ? formatNumber(toSeconds(*design.duration), 3) + " s" : "",
              .folder = folder.startsWith(usualStudyFolder(workspace_.document)) ? QString() : folder};
    for (const SettingControl& setting : workspace_.simulator.check().outline->settings) {
        const auto varied = std::ranges::find(design.variations, setting.name, &Variation::setting);
        const auto held = std::ranges::find(design.settings, setting.name, &SettingValue::name);
        if (varied != design.variations.end()) {
            draft_.sweeps[setting.name] = SettingSweep::giving(setting, varied->values);
        } else if (held != design.settings.end()) {
            draft_.sweeps[setting.name] = SettingSweep::holding(setting, held->text);
        }
    }
    showDraft();
}

void StudySetupPage::showEvent(QShowEvent* /*event*/) {
    followScenario();
}

QWidget* StudySetupPage::makeSettingsSide() {
    QWidget* form = makeForm();
    auto& column = static_cast<QBoxLayout&>(*form->layout());
    column.setContentsMargins(16, 6, 16, 12);
    rowColumn_->setSpacing(6);
    column.addWidget(makeFormHeading(tr("What to vary")));
    column.addWidget(makeAdvice(tr("A study runs the scenario once for each seed and each combination of the values "
                                   "that you try. The scenario itself stays as it is.")));
    column.addWidget(noMeasures_);
    column.addWidget(noSettings_);
    column.addLayout(rowColumn_);
    column.addStretch(1);
    return makeScroller(form);
}

QWidget* StudySetupPage::makeRunsSide() {
    QWidget* form = makeForm();
    auto& column = static_cast<QBoxLayout&>(*form->layout());
    column.setContentsMargins(16, 6, 16, 12);
    auto* atOnce = new QSpinBox;
    atOnce->setRange(1, std::max(QThread::idealThreadCount(), 1));
    atOnce->setValue(session_.runsAtOnce());
    connect(atOnce, &QSpinBox::valueChanged, &session_, &StudySession::setRunsAtOnce);
    length_->setPlaceholderText(tr("As in the scenario"));
    introduce(
        *seeds_, "studySeeds", tr("Seeds"),
        tr("Each seed is another throw of the dice. Write 1-20 for twenty of them, or list them, as in 1, 5, 9."));
    introduce(*length_, "studyLength", tr("Length of a run"),
              tr("How much time each run simulates at most, such as 10 min"));
    introduce(*atOnce, "studyRunsAtOnce", tr("Runs at once"),
              tr("Fewer leave more of the computer for other work. The results are the same."));
    column.addWidget(makeFormHeading(tr("How often")));
    column.addWidget(makeFormLine(tr("Seeds"), seeds_));
    column.addWidget(seedsRemark_);
    column.addWidget(makeFormLine(tr("Length of a run"), length_));
    column.addWidget(lengthRemark_);
    column.addWidget(makeFormLine(tr("Runs at once"), atOnce));
    addFolder(column);
    addCommand(column);
    column.addStretch(1);
    QWidget* side = makeScroller(form);
    side->setObjectName("studySide");
    side->setFixedWidth(kRunsSideWidth);
    return side;
}

void StudySetupPage::addFolder(QBoxLayout& column) {
    QPushButton* choose = makeCommand(tr("Choose…"), "", [this] { chooseFolder(); });
    introduce(*choose, "studyChooseFolder", tr("Choose the folder"), tr("Choose a new or empty folder"));
    introduce(*folder_, "studyFolder", tr("Folder"),
              tr("It gets the tables, and a copy of the scenario. Leave it empty to have one picked."));
    column.addWidget(makeFormHeading(tr("Folder for the results")));
    column.addWidget(makeStrip({folder_, choose}, 0));
    column.addWidget(folderRemark_);
}

void StudySetupPage::addCommand(QBoxLayout& column) {
    introduce(*command_, "studyCommand", tr("Command"), tr("Runs the same study without the studio"));
    command_->setReadOnly(true);
    command_->setTabChangesFocus(true);
    command_->setFont(theme::codeFont());
    command_->setFixedHeight(kCommandHeight);
    introduce(*copy_, "studyCopyCommand", tr("Copy the command"), tr("Puts the command on the clipboard"));
    connect(copy_, &QPushButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(command_->toPlainText()); });
    column.addWidget(makeFormHeading(tr("The same on the command line")));
    column.addWidget(command_);
    QWidget* below = makeStrip({commandRemark_, copy_}, 0);
    below->layout()->setAlignment(copy_, Qt::AlignTop | Qt::AlignRight);
    column.addWidget(below);
}

QWidget* StudySetupPage::makeFooter() {
    count_->setObjectName("studyRunCount");
    problem_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    introduce(*run_, "studyRun", run_->text(), tr("You can go on working meanwhile, and cancel at any time"));
    connect(run_, &QPushButton::clicked, this, [this] { propose(Aim::Run); });
    QWidget* footer = makeStudyFooter();
    auto& row = static_cast<QBoxLayout&>(*footer->layout());
    row.addWidget(count_);
    row.addStretch(0);
    row.addWidget(problem_, 1);
    row.addWidget(run_);
    return footer;
}

void StudySetupPage::followScenario() {
    if (!isVisible()) {
        return;
    }
    const Check& check = workspace_.simulator.check();
    // A setting with a mistake in it keeps its controls until that is mended.
    if (!std::ranges::equal(rows_, check.outline->settings, suits) &&
        (rows_.empty() || !hasErrors(check.diagnostics))) {
        rebuildRows();
    }
    const bool isChecked = !check.source.name.empty() && !hasErrors(check.diagnostics);
    noSettings_->setVisible(isChecked && rows_.empty());
    noMeasures_->setVisible(isChecked &&
                            std::ranges::count(check.outline->entries, "measure", &OutlineEntry::keyword) == 0);
    review();
}

void StudySetupPage::rebuildRows() {
    qDeleteAll(std::exchange(rows_, {}));
    for (const SettingControl& setting : workspace_.simulator.check().outline->settings) {
        const auto typed = draft_.sweeps.find(setting.name);
        auto* row =
            new SweepRow(setting, typed != draft_.sweeps.end() ? typed->second : SettingSweep::suggestedFor(setting));
        connect(row, &SweepRow::edited, this, [this, row] {
            draft_.sweeps[row->setting().name] = row->sweep();
            review();
        });
        rowColumn_->addWidget(row);
        rows_.push_back(row);
    }
}

void StudySetupPage::showDraft() {
    seeds_->setText(toQt(draft_.seeds));
    length_->setText(toQt(draft_.length));
    folder_->setText(draft_.folder);
    qDeleteAll(std::exchange(rows_, {}));
    followScenario();
}

void StudySetupPage::chooseFolder() {
    const QString beside = QFileInfo(usualStudyFolder(workspace_.document)).path();
    const QString chosen = QFileDialog::getExistingDirectory(this, tr("Folder for the results"), beside);
    if (!chosen.isEmpty()) {
        draft_.folder = chosen;
        folder_->setText(chosen);
        review();
    }
}

void StudySetupPage::review() {
    proposer_.cancel();
    pause_.stop();
    request_.reset();
    obstacle_.clear();
    const Check& check = workspace_.simulator.check();
    StudyRequest request;
    const bool isReadable = !check.source.name.empty() && !hasErrors(check.diagnostics);
    const double variants = isReadable ? readSettings(request).value_or(0) : 0;
    const std::optional<std::size_t> seeds = readSeeds(request);
    const bool hasLength = readLength(request);
    const double runs = variants * static_cast<double>(seeds.value_or(0));
    const auto counted = [this](double number) { return locale().toString(number, 'f', 0); };
    count_->setText(runs > 0 ? tr("Runs: %1  ·  Variants: %2  ·  Seeds: %3")
                                   .arg(counted(runs), counted(variants), counted(runs / variants))
                             : QString());
    if (hasErrors(check.diagnostics)) {
        obstacle_ = tr("The scenario has errors. Mend them first: F8 in the main window leads to them.");
    } else if (isReadable && !(variants && seeds && hasLength)) {
        obstacle_ = tr("Mend what is marked in red first.");
    } else if (runs > kMostStudyRuns) {
        obstacle_ = tr("A study can have at most %1 runs.").arg(counted(kMostStudyRuns));
    } else if (isReadable) {
        request_ = request;
        pause_.start();
    }
    if (!request_) {
        command_->clear();
    }
    showReadiness();
}

std::optional<double> StudySetupPage::readSettings(StudyRequest& request) {
    const Check& check = workspace_.simulator.check();
    double variants = 1;
    bool isSound = true;
    for (SweepRow* row : rows_) {
        const SweepReading reading = readSweep(check.source, *check.outline, row->setting(), row->sweep());
        row->display(reading);
        isSound = isSound && !reading.mistake;
        if (reading.request && row->sweep().way == SettingSweep::Way::Hold) {
            request.settings.push_back({row->setting().name, *reading.request});
        } else if (reading.request) {
            // Runs that differ only in when something happens can share their start, if that is the first variation.
            const auto place =
                reading.values.front().isTimeOfDay() ? request.variations.begin() : request.variations.end();
            request.variations.insert(place, {row->setting().name, *reading.request});
            variants *= static_cast<double>(reading.values.size());
        }
    }
    return isSound ? std::optional(variants) : std::nullopt;
}

std::optional<std::size_t> StudySetupPage::readSeeds(StudyRequest& request) {
    try {
        const SeedList seeds(draft_.seeds);
        request.seeds = seeds.text();
        markMistaken(*seeds_, false);
        remark(*seedsRemark_, seeds.size() == 1 ? tr("That is one seed, which shows no spread. Write 1-20 for twenty.")
                                                : tr("Each variant is run %1 times, with other random draws each time.")
                                                      .arg(locale().toString(qulonglong{seeds.size()})));
        return seeds.size();
    } catch (const Failure& failure) {
        markMistaken(*seeds_, true);
        complain(*seedsRemark_, asSentence(failure.diagnostic().message));
        return std::nullopt;
    }
}

bool StudySetupPage::readLength(StudyRequest& request) {
    const std::string typed = authoring::withDecimalPoints(toQt(draft_.length).trimmed().toStdString());
    request.duration = typed.empty() ? std::nullopt : parseTime(typed);
    const bool isSound = typed.empty() || (request.duration && *request.duration > Ticks{});
    markMistaken(*length_, !isSound);
    complain(*lengthRemark_, isSound ? QString() : tr("Type a time such as 90 s or 10 min, or nothing."));
    return isSound;
}

/// A study that is to run is checked afresh, as the scenario or the folder may have changed since the last time.
void StudySetupPage::propose(Aim aim) {
    pause_.stop();
    if (!request_) {
        return;
    }
    const FolderWish wish{draft_.folder, usualStudyFolder(workspace_.document)};
    proposer_.start([project = workspace_.document.project(), request = *request_,
                     wish](const auto& /*isWanted*/) { return proposeStudy(project, request, wish); },
                    [this, aim](const StudyProposal& proposal) {
                        showProposal(proposal);
                        if (aim == Aim::Run && proposal.study && proposal.sound()) {
                            session_.start(*proposal.study, proposal.folder);
                            emit started();
                        }
                    });
}

void StudySetupPage::showProposal(const StudyProposal& proposal) {
    folder_->setPlaceholderText(QFileInfo(proposal.folder).fileName());
    markMistaken(*folder_, !proposal.folderProblem.isEmpty());
    if (!proposal.folderProblem.isEmpty()) {
        complain(*folderRemark_, proposal.folderProblem);
    } else {
        remark(*folderRemark_, (proposal.continues ? tr("%1 has runs of this study, and those are not made again.")
                                                   : tr("The results go to %1."))
                                   .arg(proposal.folder));
    }
    const StudyCommandText command =
        commandForStudy(workspace_.document, request_.value_or(StudyRequest()), proposal.folder);
    command_->setPlainText(command.line);
    remark(*commandRemark_,
           command.needsSaving ? tr("The command reads the scenario’s file, so save it first.") : QString());
    obstacle_ = proposal.folderProblem.isEmpty() ? proposal.problem : tr("Mend what is marked in red first.");
    showReadiness();
}

void StudySetupPage::showReadiness() {
    copy_->setEnabled(!command_->document()->isEmpty());
    run_->setEnabled(request_ && obstacle_.isEmpty() && !session_.running());
    if (obstacle_.isEmpty() && session_.running()) {
        remark(*problem_, tr("A study is running. The next can start when it has ended or is cancelled."));
    } else {
        complain(*problem_, obstacle_);
    }
}

} // namespace troupe
