#include "app/studio/window/versions_dialog.h"

#include "app/studio/window/dialogs.h"
#include "app/studio/window/file_commands.h"
#include "app/studio/window/status_line.h"
#include "app/studio/window/window_parts.h"
#include "core/authoring/differences.h"
#include "editors/common/dialog_form.h"
#include "editors/common/theme.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/forms/declaration_commands.h"
#include "editors/forms/form_parts.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QMainWindow>
#include <QMenu>
#include <QTextEdit>
#include <QTreeWidget>

namespace troupe {
namespace {

using authoring::Difference;
using Kind = Difference::Kind;

/// An import can bring thousands, each with a long outline.
constexpr std::size_t kMostDifferencesShown = 200;
constexpr std::size_t kMostLinesShown = 12;
constexpr qsizetype kLongestLine = 240;

enum Column : std::uint8_t { Time, Summary };

/// The class is named in full, or lupdate files these texts under another context.
QString nameOf(const authoring::Handle& declaration) {
    return declaration.keyword.empty()     ? troupe::VersionsDialog::tr("comments")
           : declaration.keyword == "use"  ? troupe::VersionsDialog::tr("libraries")
           : declaration.keyword == "keep" ? troupe::VersionsDialog::tr("kept actors")
           : declaration.name.empty()      ? troupe::VersionsDialog::tr("title, time or seed")
                                           : toQt(declaration.name);
}

QString summaryOf(const std::vector<Difference>& differences) {
    QStringList sentences;
    for (const auto& [kind, pattern] : {std::pair(Kind::Added, VersionsDialog::tr("Added %1.")),
                                        std::pair(Kind::Changed, VersionsDialog::tr("Changed %1.")),
                                        std::pair(Kind::Removed, VersionsDialog::tr("Removed %1."))}) {
        std::vector<authoring::Handle> named;
        for (const Difference& each : differences) {
            if (each.kind == kind) {
                named.push_back({{}, nameOf(each.declaration).toStdString()});
            }
        }
        if (!named.empty()) {
            sentences.append(pattern.arg(namesOf(named)));
        }
    }
    return sentences.isEmpty() ? VersionsDialog::tr("Only spacing, order or attached files changed.")
                               : sentences.join(' ');
}

/// What each changed since the one before it.
QStringList summariesOf(const std::vector<Version>& versions, const std::function<bool()>& isWanted) {
    QStringList summaries;
    std::optional<authoring::Script> earlier;
    for (auto version = versions.rbegin(); version != versions.rend() && isWanted(); ++version) {
        authoring::Script later({{}, version->revision.text});
        summaries.prepend(earlier ? summaryOf(authoring::differencesBetween(earlier->tree(), later.tree()))
                                  : VersionsDialog::tr("The oldest version that is kept."));
        earlier = std::move(later);
    }
    return summaries;
}

void write(QTextCursor& cursor, const QString& line, const QFont& font, const QColor& colour, int gapAbove = 0) {
    QTextCharFormat letters;
    letters.setFont(font);
    letters.setForeground(colour);
    QTextBlockFormat paragraph;
    paragraph.setTopMargin(gapAbove);
    if (!cursor.atStart()) {
        cursor.insertBlock(paragraph);
    }
    cursor.insertText(line.size() > kLongestLine ? line.left(kLongestLine) + "…" : line, letters);
}

void writeLines(QTextCursor& cursor, const QString& sign, const std::vector<std::string>& lines, const QColor& colour) {
    const QFont font = theme::codeFont();
    for (std::size_t index = 0; index < std::min(lines.size(), kMostLinesShown + 1); ++index) {
        write(cursor, index < kMostLinesShown ? sign + toQt(lines[index]) : "  …", font, colour);
    }
}

void writeDifference(QTextCursor& cursor, const Difference& difference) {
    const QString pattern = difference.kind == Kind::Added     ? VersionsDialog::tr("Brings back %1")
                            : difference.kind == Kind::Removed ? VersionsDialog::tr("Removes %1")
                                                               : VersionsDialog::tr("Changes %1");
    write(cursor, pattern.arg(nameOf(difference.declaration)), theme::font(13, QFont::DemiBold), theme::colours().text,
          10);
    writeLines(cursor, "− ", difference.linesRemoved, theme::colours().red);
    writeLines(cursor, "+ ", difference.linesAdded, theme::colours().green);
}

QWidget* headed(const QString& heading, QWidget* content) {
    QWidget* form = makeForm();
    form->layout()->addWidget(makeFormHeading(heading));
    form->layout()->addWidget(content);
    content->setAccessibleName(heading);
    return form;
}

} // namespace

VersionsDialog::VersionsDialog(const Document& document, std::vector<Version> versions, QWidget* window)
    : QDialog(window),
      document_(document),
      versions_(std::move(versions)),
      list_(new QTreeWidget),
      preview_(new QTextEdit) {
    setWindowTitle(tr("Earlier versions"));
    resize(1000, 560);
    list_->setObjectName("versionList");
    list_->setColumnCount(Summary + 1);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->header()->setSectionResizeMode(Time, QHeaderView::ResizeToContents);
    preview_->setObjectName("versionPreview");
    preview_->setReadOnly(true);
    QDialogButtonBox* buttons = makeDialogButtons(*this, QDialogButtonBox::Close);
    goBack_ = buttons->addButton(tr("&Go back to this version"), QDialogButtonBox::AcceptRole);
    goBack_->setDefault(true);
    QWidget* sides = makeStrip({headed(tr("Versions"), list_), headed(tr("What going back does"), preview_)}, 0);
    static_cast<QBoxLayout*>(sides->layout())->setStretch(1, 1);
    sides->layout()->setSpacing(14);
    auto* column = new QVBoxLayout(this);
    column->addWidget(sides, 1);
    column->addWidget(makeStrip({makeAdvice(tr("Going back is one step, which Undo takes back.")), buttons}, 0));
    connect(list_, &QTreeWidget::currentItemChanged, this, &VersionsDialog::preview);
    listVersions();
    preview();
    list_->setFocus();
}

const Version& VersionsDialog::chosen() const {
    return versions_[static_cast<std::size_t>(list_->currentIndex().row())];
}

void VersionsDialog::listVersions() {
    for (const Version& version : versions_) {
        auto* item = new QTreeWidgetItem(list_, {locale().toString(version.time(), QLocale::ShortFormat), "…"});
        item->setToolTip(Time, version.inProject ? tr("Saved in the project") : tr("Kept on this computer only"));
        item->setForeground(Summary, theme::colours().muted);
    }
    const auto differs = [this](const Version& each) { return each.revision.text != document_.text(); };
    const auto first = std::ranges::find_if(versions_, differs);
    list_->setCurrentItem(
        list_->topLevelItem(first == versions_.end() ? 0 : static_cast<int>(first - versions_.begin())));
    summaries_.start([this](const auto& isWanted) { return summariesOf(versions_, isWanted); },
                     [this](const QStringList& summaries) {
                         for (int row = 0; row < summaries.size(); ++row) {
                             list_->topLevelItem(row)->setText(Summary, summaries[row]);
                             list_->topLevelItem(row)->setToolTip(Summary, plainToolTip(summaries[row]));
                         }
                     });
}

void VersionsDialog::preview() {
    preview_->clear();
    QTextCursor cursor(preview_->document());
    const auto say = [&](const QString& text) { write(cursor, text, theme::font(13), theme::colours().muted, 10); };
    goBack_->setEnabled(list_->currentItem() != nullptr);
    if (list_->currentItem() == nullptr) {
        say(tr("There are no earlier versions yet. One is kept each time that you save, and every five minutes while "
               "you work."));
        return;
    }
    const std::vector<Difference> differences = authoring::differencesBetween(
        document_.script()->tree(), authoring::Script({{}, chosen().revision.text}).tree());
    for (std::size_t index = 0; index < std::min(differences.size(), kMostDifferencesShown); ++index) {
        writeDifference(cursor, differences[index]);
    }
    if (differences.empty()) {
        say(tr("This version says the same as the scenario does now."));
    } else if (differences.size() > kMostDifferencesShown) {
        say(tr("Further differences: %1").arg(differences.size() - kMostDifferencesShown));
    }
    preview_->moveCursor(QTextCursor::Start);
}

void addVersions(const WindowParts& parts, QMenu& fileMenu) {
    Document& document = parts.workspace.document;
    auto* history = new LocalHistory(document, parts.workspace.root, &parts.window);
    QObject::connect(history, &LocalHistory::failed, &parts.status, &StatusLine::note);
    QObject::connect(&parts.files, &FileCommands::discarding, history, &LocalHistory::record);
    auto* action = new QAction(VersionsDialog::tr("Earlier &versions…"), &parts.window);
    QObject::connect(action, &QAction::triggered, history, [&document, history, window = &parts.window] {
        VersionsDialog dialog(document, history->versions(), window);
        if (dialog.exec() != QDialog::Accepted) {
            return;
        }
        try {
            Project earlier = dialog.chosen().project();
            history->record();
            const QString time = QLocale().toString(dialog.chosen().time(), QLocale::ShortFormat);
            document.restore(VersionsDialog::tr("Go back to %1").arg(time), std::move(earlier));
        } catch (const Failure& failure) {
            showError(window, VersionsDialog::tr("That version could not be read."), worded(failure));
        }
    });
    const QList<QAction*> items = fileMenu.actions();
    const auto saveAs = std::ranges::find(items, QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_S), &QAction::shortcut);
    fileMenu.insertAction(items.value(saveAs - items.begin() + 1), action);
}

} // namespace troupe
