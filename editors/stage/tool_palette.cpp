#include "editors/stage/tool_palette.h"

#include "editors/common/library_words.h"
#include "editors/common/theme.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/stage/role_picture.h"
#include "editors/stage/tool_driver.h"

#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QToolButton>

namespace troupe {
namespace {

using namespace authoring;

constexpr int kWidth = 252;
constexpr int kPictureSide = 40;

enum class Match : std::uint8_t { None, Elsewhere, Name, Whole };

class RoleList : public QListWidget {
public:
    using QListWidget::QListWidget;

private:
    [[nodiscard]] QStringList mimeTypes() const override { return {kRoleMimeType}; }
    [[nodiscard]] QMimeData* mimeData(const QList<QListWidgetItem*>& items) const override {
        auto* carried = new QMimeData;
        carried->setData(kRoleMimeType, items.front()->text().toUtf8());
        return carried;
    }
};

} // namespace

ToolPalette::ToolPalette(StageBoard& board, ToolDriver& driver, QWidget* parent)
    : QFrame(parent), board_(board), driver_(driver), filter_(new QLineEdit), roles_(new RoleList) {
    setObjectName("formSide");
    setFixedWidth(kWidth);
    QBoxLayout* column = makeColumn(this);
    column->setContentsMargins(6, 6, 7, 0);
    column->setSpacing(6);
    column->addWidget(makeTools());
    column->addWidget(makeRoles(), 1);
    connect(&board, &StageBoard::changed, this, &ToolPalette::listRoles);
}

QWidget* ToolPalette::makeTools() {
    auto* tools = new QWidget;
    auto* grid = new QGridLayout(tools);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    std::map<char, int> sharers;
    for (const ToolEntry& entry : toolTable()) {
        if (entry.key == 0) {
            continue;
        }
        auto* button = new QToolButton;
        button->setObjectName(QStringLiteral("tool ") + entry.name);
        button->setText(entry.title());
        button->setIcon(theme::icon(QStringLiteral("tool-") + entry.name, theme::colours().soft));
        const QString keys = QStringList(++sharers[entry.key], QChar(entry.key)).join(", ");
        button->setToolTip(entry.title() + " (" + keys + ")\n" + entry.advice());
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setProperty("look", "tool");
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setCheckable(true);
        button->setChecked(entry.id == driver_.tool());
        connect(button, &QToolButton::clicked, this, [this, id = entry.id] {
            driver_.take(id);
            emit chosen();
        });
        connect(&driver_, &ToolDriver::toolChanged, button,
                [this, button, id = entry.id] { button->setChecked(driver_.tool() == id); });
        grid->addWidget(button, grid->count() / 2, grid->count() % 2);
    }
    return tools;
}

QWidget* ToolPalette::makeRoles() {
    filter_->setObjectName("propFilter");
    filter_->setPlaceholderText(tr("Find a prop or a person"));
    filter_->setAccessibleName(filter_->placeholderText());
    filter_->setClearButtonEnabled(true);
    roles_->setObjectName("propPalette");
    roles_->setAccessibleName(tr("Props, people and vehicles"));
    roles_->setViewMode(QListView::IconMode);
    roles_->setIconSize({kPictureSide, kPictureSide});
    roles_->setGridSize({75, 62});
    roles_->setFont(theme::font(11));
    roles_->setResizeMode(QListView::Adjust);
    roles_->setDragDropMode(QAbstractItemView::DragOnly);
    roles_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    roles_->setMinimumHeight(40);
    const auto take = [this](const QListWidgetItem* item) {
        driver_.takeStamp(item->text().toStdString());
        emit chosen();
    };
    connect(roles_, &QListWidget::itemClicked, this, take);
    connect(roles_, &QListWidget::itemActivated, this, take);
    connect(filter_, &QLineEdit::textChanged, this, &ToolPalette::filterRoles);
    connect(filter_, &QLineEdit::returnPressed, this, [this, take] {
        if (const QListWidgetItem* item = roles_->currentItem(); item != nullptr && !item->isHidden()) {
            take(item);
        }
    });
    connect(&driver_, &ToolDriver::toolChanged, this, [this] {
        if (driver_.tool() != ToolId::Stamp) {
            roles_->clearSelection();
        }
    });
    auto* side = new QWidget;
    QBoxLayout* column = makeColumn(side);
    column->setSpacing(4);
    column->addWidget(filter_);
    column->addWidget(roles_, 1);
    return side;
}

void ToolPalette::listRoles() {
    const Script& script = board_.script();
    std::string own;
    for (const Declared* role : script.all({"role"})) {
        own += role->home == Home::Scenario ? role->spelling(*role->node) : "";
    }
    if (std::exchange(listed_, own) == own) {
        return;
    }
    roles_->clear();
    for (const char* stencil : {"prop", "person", "vehicle"}) {
        for (const Declared* role : rolesOfFamily(script, Stencil::named(stencil).family)) {
            if (role->home != Home::Core) {
                auto* item = new QListWidgetItem(pictureOf(lookOf(script, *role), kPictureSide), toQt(role->name()));
                item->setToolTip(plainToolTip((toQt(role->name()) + "\n" + libraryText(role->about())).trimmed()));
                item->setData(Qt::UserRole, libraryText(role->about()));
                roles_->insertItem(role->home == Home::Scenario ? 0 : roles_->count(), item);
            }
        }
    }
    filterRoles();
}

void ToolPalette::filterRoles() {
    const QString words = filter_->text().trimmed();
    const auto rankOf = [&words](const QListWidgetItem* item) {
        const QString name = item->text();
        if (name.compare(words, Qt::CaseInsensitive) == 0) {
            return Match::Whole;
        }
        // So "car" finds a ParkedCar, and no Placard.
        if (name.startsWith(words, Qt::CaseInsensitive) || name.contains(words.left(1).toUpper() + words.mid(1))) {
            return Match::Name;
        }
        return (name + " " + item->data(Qt::UserRole).toString()).contains(words, Qt::CaseInsensitive)
                   ? Match::Elsewhere
                   : Match::None;
    };
    QListWidgetItem* best = nullptr;
    for (int row = 0; row < roles_->count(); ++row) {
        best = best == nullptr || rankOf(roles_->item(row)) > rankOf(best) ? roles_->item(row) : best;
    }
    const Match needed = best != nullptr && rankOf(best) >= Match::Name ? Match::Name : Match::Elsewhere;
    for (int row = 0; row < roles_->count(); ++row) {
        roles_->item(row)->setHidden(rankOf(roles_->item(row)) < needed);
    }
    roles_->setCurrentItem(words.isEmpty() ? nullptr : best);
}

} // namespace troupe
