#include "editors/start/start_page.h"

#include "core/scenario/bundle.h"
#include "editors/common/library_words.h"
#include "editors/common/mnemonic.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/forms/editor_frame.h"
#include "editors/start/start_buttons.h"

#include <QBoxLayout>
#include <QDir>
#include <QKeyEvent>
#include <QLabel>
#include <QMetaMethod>
#include <QPushButton>
#include <QScrollArea>

namespace troupe {
namespace {

constexpr std::string_view kFeaturedExample = "city-block";
constexpr int kSideWidth = 320;
constexpr int kColumns = 4;
constexpr int kGap = 14;
constexpr QSize kLargestGallery{1500, 1060};
constexpr qsizetype kMostRecent = 6;

QLabel* makeSideHeading(const QString& text) {
    QLabel* heading = makeLabel(text, "title");
    heading->setContentsMargins(8, 0, 0, 0);
    heading->setFixedHeight(32);
    return heading;
}

QScrollArea* scrolling(QWidget* content, const char* name) {
    QScrollArea* area = makeScroller(content);
    area->setObjectName(name);
    return area;
}

QString folderOf(const QFileInfo& file) {
    const QString folder = file.path();
    return QDir::toNativeSeparators(
        (folder + "/").startsWith(QDir::homePath() + "/") ? "~" + folder.mid(QDir::homePath().size()) : folder);
}

} // namespace

SourceFile templateNamed(const QString& name) {
    QFile file(":/templates/" + name + ".trp");
    return {"untitled.trp", file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : std::string()};
}

StartPage::StartPage(QWidget* parent) : QWidget(parent) {
    setObjectName("startPage");
    QScrollArea* side = scrolling(makeSide(), "startSide");
    side->setFixedWidth(kSideWidth);
    QBoxLayout* row = makeRow(this);
    row->addWidget(side);
    row->addWidget(scrolling(makeGallery(), "startExamples"), 1);
    setOpenScenario({});
}

void StartPage::setRecent(const QStringList& paths) {
    while (const std::unique_ptr<QLayoutItem> item{recent_->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    for (const QString& path : paths.mid(0, kMostRecent)) {
        const QFileInfo file(path);
        const bool isThere = file.isFile();
        auto* row = new StartRow("script", file.fileName(),
                                 isThere ? folderOf(file) : tr("Not found. Click to take it off the list."),
                                 isThere ? StartRow::Look::Plain : StartRow::Look::Faded);
        row->setObjectName(isThere ? "recentProject" : "missingProject");
        row->setToolTip(plainToolTip(QDir::toNativeSeparators(path)));
        connect(row, &StartRow::clicked, this,
                [this, path, isThere] { isThere ? emit recentRequested(path) : emit forgetRequested(path); });
        recent_->addWidget(row);
        row->show();
    }
    if (paths.isEmpty()) {
        QLabel* hint = makeLabel(tr("Projects that you save or open will be listed here."), "muted");
        hint->setWordWrap(true);
        hint->setContentsMargins(8, 4, 8, 4);
        recent_->addWidget(hint);
    }
}

void StartPage::setOpenScenario(const QString& name) {
    constexpr int kWidestName = 260;
    back_->setText(tr("Back to %1").arg(withoutMnemonic(fontMetrics().elidedText(name, Qt::ElideMiddle, kWidestName))));
    back_->setVisible(!name.isEmpty());
}

void StartPage::focusExamples() {
    featured_->setFocus();
}

void StartPage::focusNew() {
    firstNew_->setFocus();
}

void StartPage::connectNotify(const QMetaMethod& signal) {
    if (signal == QMetaMethod::fromSignal(&StartPage::tutorialRequested)) {
        // No function of a QObject may be called from within a connection.
        QMetaObject::invokeMethod(tutorials_, &QWidget::show, Qt::QueuedConnection);
    }
}

void StartPage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && back_->isVisible()) {
        emit backRequested();
    } else {
        QWidget::keyPressEvent(event);
    }
}

QWidget* StartPage::makeSide() {
    auto* side = new QWidget;
    QBoxLayout* column = makeColumn(side);
    column->setContentsMargins(14, 16, 14, 12);
    column->addWidget(makeSideHeading(tr("New")));
    column->addSpacing(4);
    const auto addRow = [&](const QString& name, const QString& title, const QString& description) {
        auto* row = new StartRow("new-" + name, title, description);
        row->setObjectName("new-" + name);
        column->addWidget(row);
        return row;
    };
    const auto addTemplate = [&](const QString& name, const QString& title, const QString& description) {
        StartRow* row = addRow(name, title, description);
        connect(row, &StartRow::clicked, this, [this, name] { emit templateRequested(name); });
        return row;
    };
    firstNew_ = addTemplate("street", tr("Empty street"), tr("A road with sidewalks"));
    addTemplate("building", tr("Empty building"), tr("One floor with an entrance"));
    addTemplate("blank", tr("Blank ground"), tr("Room for anything"));
    connect(addRow("map", tr("From a map…"), tr("An OpenStreetMap file")), &StartRow::clicked, this,
            &StartPage::mapRequested);
    connect(addRow("plan", tr("From a floor plan…"), tr("DXF, WKT or a picture to trace")), &StartRow::clicked, this,
            &StartPage::floorPlanRequested);

    QPushButton* open = makeButton(tr("Open…"), "link");
    open->setObjectName("openProject");
    open->setToolTip(tr("Open a project, a scenario or a take"));
    connect(open, &QPushButton::clicked, this, &StartPage::openRequested);
    QBoxLayout* heading = makeRow();
    heading->addWidget(makeSideHeading(tr("Recent")), 1);
    heading->addWidget(open);
    column->addSpacing(14);
    column->addLayout(heading);
    recent_ = makeColumn();
    column->addLayout(recent_);
    column->addStretch(1);
    QLabel* hint = makeLabel(tr("Or drop a file anywhere on this window."), "muted");
    hint->setWordWrap(true);
    hint->setContentsMargins(8, 8, 8, 4);
    column->addWidget(hint);
    return side;
}

QWidget* StartPage::makeGallery() {
    back_ = makeButton({});
    back_->setObjectName("backToScenario");
    back_->setToolTip(tr("Leave the start page (Esc)"));
    connect(back_, &QPushButton::clicked, this, &StartPage::backRequested);
    QLabel* title = makeLabel(tr("Examples"), "title");
    title->setFixedHeight(32);
    QBoxLayout* heading = makeRow();
    heading->setSpacing(12);
    heading->addWidget(title);
    heading->addWidget(makeLabel(tr("Open one, and click anybody in it to see why they act as they do."), "muted"), 1);
    heading->addWidget(back_);

    auto* content = new QWidget;
    content->setMaximumSize(kLargestGallery);
    QBoxLayout* column = makeColumn(content);
    column->setSpacing(8);
    column->addLayout(heading);
    column->addLayout(makeExamples(), 1);
    column->addWidget(tutorials_ = makeTutorials());
    tutorials_->hide();

    auto* gallery = new QWidget;
    gallery->setObjectName("startGallery");
    QBoxLayout* frame = makeRow(gallery);
    frame->setContentsMargins(28, 16, 28, 22);
    frame->addWidget(content);
    return gallery;
}

QLayout* StartPage::makeExamples() {
    std::vector<Example> examples = bundledExamples();
    std::ranges::stable_partition(examples, [](const Example& example) { return example.name == kFeaturedExample; });
    auto* grid = new QGridLayout;
    grid->setSpacing(kGap);
    int cell = 0;
    for (const Example& example : examples) {
        const QString name = toQt(example.name);
        const int span = featured_ == nullptr ? 2 : 1;
        auto* card = new ExampleCard(":/start/" + name + ".jpg", libraryText(example.title), libraryText(example.about),
                                     span > 1 ? tr("Play") : QString());
        card->setObjectName("example-" + name);
        connect(card, &ExampleCard::clicked, this, [this, name] { emit exampleRequested(name); });
        while (grid->itemAtPosition(cell / kColumns, cell % kColumns) != nullptr) {
            ++cell;
        }
        const bool fillsRow = &example == &examples.back() && cell % kColumns == kColumns - 2;
        grid->addWidget(card, cell / kColumns, cell % kColumns, span, fillsRow ? 2 : span);
        grid->setRowStretch(cell / kColumns, 1);
        featured_ = span > 1 ? card : featured_;
    }
    for (int column = 0; column < kColumns; ++column) {
        grid->setColumnStretch(column, 1);
    }
    return grid;
}

QWidget* StartPage::makeTutorials() {
    auto* tutorials = new QWidget;
    tutorials->setObjectName("tutorials");
    QBoxLayout* row = makeRow();
    row->setSpacing(kGap);
    const auto add = [&](const QString& id, const QString& icon, const QString& title, const QString& description) {
        auto* button = new StartRow(icon, title, description, StartRow::Look::Raised);
        button->setObjectName("tutorial-" + id);
        connect(button, &StartRow::clicked, this, [this, id] { emit tutorialRequested(id); });
        row->addWidget(button, 1);
    };
    add("junction", "new-street", tr("An accident at a junction"), tr("Roads, people, cars and a camera"));
    add("office", "new-building", tr("An office with a weekly meeting"), tr("Rooms, roles, a need and a calendar"));
    add("network", "person", tr("A role that decides by a network"), tr("A new role, action and network"));
    QBoxLayout* column = makeColumn(tutorials);
    column->setContentsMargins(0, 8, 0, 0);
    column->setSpacing(8);
    column->addWidget(makeLabel(tr("Tutorials"), "title"));
    column->addLayout(row);
    return tutorials;
}

} // namespace troupe
