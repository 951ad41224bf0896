#include "editors/measures/measure_details.h"

#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/forms/form_parts.h"
#include "editors/measures/chart_desk.h"
#include "editors/measures/figure_strip.h"

#include <QButtonGroup>
#include <QHeaderView>
#include <QTreeWidget>

namespace troupe {
namespace {

constexpr int kWidth = 300;
constexpr int kWidthOfHeld = 90;

void prepare(QTreeView& list, const QString& objectName, const QString& name) {
    list.setObjectName(objectName);
    list.setAccessibleName(name);
    list.setProperty("look", "figures");
    list.setRootIsDecorated(false);
    list.setUniformRowHeights(true);
    list.setAllColumnsShowFocus(true);
    list.setMinimumHeight(40);
    list.header()->setStretchLastSection(false);
    list.header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list.header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list.header()->setResizeContentsPrecision(20);
}

QPushButton* makeSwitch(const QString& text, const QString& objectName, const QString& help, QWidget* page) {
    QPushButton* button = makeButton(text, "toggle");
    button->setObjectName(objectName);
    button->setToolTip(help);
    button->setCheckable(true);
    page->hide();
    QObject::connect(button, &QPushButton::toggled, page, &QWidget::setVisible);
    return button;
}

} // namespace

class MeasureDetails::PeopleTable : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void display(const ChartSubject& subject) {
        beginResetModel();
        subject_ = subject;
        endResetModel();
    }

    [[nodiscard]] const ObservedActor& actorAt(const QModelIndex& index) const {
        return subject_.measure->observed[static_cast<std::size_t>(index.row())];
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() || !subject_.measure ? 0 : static_cast<int>(subject_.measure->observed.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override { return 3; }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        if (role != Qt::DisplayRole) {
            return {};
        }
        const ObservedActor& actor = actorAt(index);
        return index.column() == 0   ? toQt(actor.name)
               : index.column() == 1 ? MeasureWords::outcomeOf(actor, subject_.measure->record().kind)
                                     : subject_.clock.timeAt(actor.time);
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation /*orientation*/, int role) const override {
        const auto label = subject_.measure ? observationLabelOf(subject_.measure->record().kind) : std::nullopt;
        if (role != Qt::DisplayRole || !label) {
            return {};
        }
        return section == 0   ? MeasureDetails::tr("Who")
               : section == 1 ? worded((*label)())
                              : MeasureDetails::tr("When");
    }

private:
    ChartSubject subject_;
};

MeasureDetails::MeasureDetails(ChartDesk& desk)
    : table_(new PeopleTable(this)),
      figures_(new QTreeWidget),
      people_(new QTreeView),
      figuresSwitch_(makeSwitch(tr("Figures"), "showFigures", tr("All the figures of this measure"), figures_)),
      peopleSwitch_(
          makeSwitch(tr("People"), "showPeople", tr("Everybody who was measured, the worst off first"), people_)) {
    figures_->setHeaderLabels({QString(), tr("This take"), tr("Held take")});
    people_->setModel(table_);
    prepare(*figures_, "figureList", tr("Figures"));
    prepare(*people_, "peopleList", tr("People"));
    people_->setToolTip(tr("Choose somebody to go to that moment. Why then tells what they were doing."));
    auto* switches = new QButtonGroup(this);
    switches->addButton(figuresSwitch_);
    switches->addButton(peopleSwitch_);
    QBoxLayout* column = makeColumn(this);
    column->setSpacing(4);
    column->addWidget(makeStrip({figuresSwitch_, peopleSwitch_}));
    column->addWidget(figures_, 1);
    column->addWidget(people_, 1);
    figuresSwitch_->setChecked(true);
    const auto visit = [this, &desk](const QModelIndex& index) { desk.visit(ObservedActor(table_->actorAt(index))); };
    connect(people_, &QTreeView::clicked, this, visit);
    connect(people_, &QTreeView::activated, this, visit);
}

void MeasureDetails::display(const ChartSubject& subject) {
    const bool observes = observationLabelOf(subject.measure->record().kind).has_value();
    setFixedWidth(kWidth + (subject.rival ? kWidthOfHeld : 0));
    peopleSwitch_->parentWidget()->setVisible(observes);
    figuresSwitch_->setChecked(figuresSwitch_->isChecked() || !observes);
    table_->display(subject);
    figures_->setHeaderHidden(!subject.rival);
    figures_->setColumnHidden(2, !subject.rival);
    const std::vector<WordedFigure> all = wordedFigures(subject);
    // The rows stay, and with them the place in the list, while the take grows.
    if (figures_->topLevelItemCount() != std::ssize(all)) {
        figures_->clear();
    }
    int row = 0;
    for (const WordedFigure& figure : all) {
        QTreeWidgetItem* item =
            row < figures_->topLevelItemCount() ? figures_->topLevelItem(row) : new QTreeWidgetItem(figures_);
        item->setText(0, figure.label);
        item->setToolTip(0, plainToolTip(figure.label));
        item->setText(1, figure.value);
        item->setText(2, figure.held);
        item->setToolTip(1, plainToolTip(figure.difference));
        item->setForeground(2, ChartInks::ofTheme().rival);
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        item->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
        ++row;
    }
}

} // namespace troupe
