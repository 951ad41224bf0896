#include "app/studio/window/help/manual_window.h"

#include "app/studio/window/help/manual_page.h"
#include "editors/common/theme.h"
#include "editors/common/widgets.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QDesktopServices>
#include <QPushButton>
#include <QScreen>
#include <QScrollBar>
#include <QTextBrowser>

namespace troupe {
namespace {

constexpr QSize kPreferredSize{720, 860};
constexpr int kMargin = 22;

constexpr auto kTutorials = std::to_array<Tutorial>({
    {"junction", QT_TRANSLATE_NOOP("troupe::ManualWindow", "An accident at a junction")},
    {"office", QT_TRANSLATE_NOOP("troupe::ManualWindow", "An office with a weekly meeting")},
    {"network", QT_TRANSLATE_NOOP("troupe::ManualWindow", "A role that decides by a network")},
});

} // namespace

std::span<const Tutorial> ManualWindow::tutorials() {
    return kTutorials;
}

void ManualWindow::showContents(QWidget& studio) {
    showOver(studio, manualContents());
}

void ManualWindow::showTutorial(QWidget& studio, const QString& id) {
    showOver(studio, manualPage("docs/tutorials/" + id + ".md"));
}

void ManualWindow::showOver(QWidget& studio, const QUrl& page) {
    auto* window = studio.findChild<ManualWindow*>();
    window = window != nullptr ? window : new ManualWindow(&studio);
    // A heading can be scrolled to only once the page has its width.
    window->show();
    window->raise();
    window->follow(page);
}

ManualWindow::ManualWindow(QWidget* studio) : QDialog(studio), page_(new QTextBrowser), back_(makeButton(tr("Back"))) {
    setWindowTitle(tr("Manual"));
    page_->setAccessibleName(tr("Manual"));
    page_->setFrameShape(QFrame::NoFrame);
    page_->setFont(theme::font(14));
    page_->setOpenLinks(false);
    page_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    back_->setShortcut(QKeySequence::Back);
    QPushButton* contents = makeButton(tr("Contents"));
    QBoxLayout* buttons = makeRow();
    buttons->setContentsMargins(kMargin, 8, kMargin, 8);
    buttons->setSpacing(8);
    for (QPushButton* button : {back_, contents}) {
        button->setAutoDefault(false);
        buttons->addWidget(button);
    }
    buttons->addStretch();
    QBoxLayout* column = makeColumn(this);
    column->addLayout(buttons);
    column->addWidget(page_);
    page_->setFocus();
    connect(back_, &QPushButton::clicked, this, &ManualWindow::goBack);
    connect(contents, &QPushButton::clicked, this, [this] { follow(manualContents()); });
    connect(page_, &QTextBrowser::anchorClicked, this, &ManualWindow::follow);
    const QRect room = screen()->availableGeometry();
    resize(kPreferredSize.boundedTo(room.size() - QSize(0, 60)));
    move(room.right() - width(), room.top());
}

void ManualWindow::resizeEvent(QResizeEvent* /*event*/) {
    fitPictures();
}

void ManualWindow::follow(const QUrl& link) {
    if (!isInManual(link)) {
        QDesktopServices::openUrl(link);
        return;
    }
    QScrollBar* bar = page_->verticalScrollBar();
    if (!visits_.empty()) {
        visits_.back().scrolled = bar->value();
    }
    visits_.push_back({link});
    load();
    if (const QTextBlock heading = headingNamed(*page_->document(), link.fragment()); heading.isValid()) {
        bar->setValue(qRound(page_->document()->documentLayout()->blockBoundingRect(heading).top()));
    }
}

void ManualWindow::goBack() {
    visits_.pop_back();
    load();
    page_->verticalScrollBar()->setValue(visits_.back().scrolled);
}

void ManualWindow::load() {
    back_->setEnabled(visits_.size() > 1);
    QTextDocument& document = *page_->document();
    setManualPage(document, visits_.back().page);
    document.setDocumentMargin(kMargin);
    fitPictures();
    page_->moveCursor(QTextCursor::Start);
    // Qt lays out a long page bit by bit, and the scroll bar reaches only as far as it has got.
    QScrollBar* bar = page_->verticalScrollBar();
    bar->setMaximum(qRound(document.size().height()) - page_->viewport()->height());
    bar->setValue(0);
}

void ManualWindow::fitPictures() {
    fitManualPictures(*page_->document(), std::max(100, width() - 2 * kMargin - 16), devicePixelRatioF());
}

} // namespace troupe
