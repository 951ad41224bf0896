#include "app/studio/window/imports/import_model_dialog.h"

#include "app/studio/window/imports/import_model_preview.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace troupe {
namespace {

/// "city_bus" gives "CityBus".
QString nameAfter(const QString& path) {
    QString name;
    for (const QString& word :
         QFileInfo(path).completeBaseName().split(QRegularExpression("[ _.-]"), Qt::SkipEmptyParts)) {
        name.append(word.left(1).toUpper()).append(word.mid(1));
    }
    return name;
}

QString explanationOf(ModelUse use) {
    switch (use) {
    case ModelUse::Prop:
        return ImportModelDialog::tr("People walk round it. One is put on stage, and you can place more.");
    case ModelUse::Portable:
        return ImportModelDialog::tr("People can pick it up. One is put on stage, and you can place more.");
    case ModelUse::Vehicle:
        return ImportModelDialog::tr(
            "A kind of car, which you can then put on a road. The arrow shows which way it drives.");
    case ModelUse::Set: break;
    }
    return ImportModelDialog::tr("Scenery that is placed once, on a ground of its own. People walk within it.");
}

} // namespace

ImportModelDialog::ImportModelDialog(const QString& path, std::shared_ptr<const ModelFile> file, QWidget* parent)
    : ImportModelDialog(path, new ModelPreview, parent) {
    // Nothing that is carried or driven is this long and wide.
    constexpr double kSmallestSet = 7;
    setObjectName("importModel");
    file_ = std::move(file);
    size_ = boundsOf(file_->meshes).size();
    choices_.name = nameAfter(path).toStdString();
    choices_.scale = guessScale(file_->meshes);
    choices_.use = std::min(size_.x, size_.y) * choices_.scale > kSmallestSet ? ModelUse::Set : ModelUse::Prop;
    preview_->setToolTip(tr("Drag to turn the view. The person is 1.75 m tall."));
    QFormLayout& form = addForm();
    addUse(form);
    addSize(form);
    addOptionsOfSet(form);
    side().addStretch(1);
    resize(940, 520);
    refresh();
}

ImportModelDialog::ImportModelDialog(const QString& path, ModelPreview* preview, QWidget* parent)
    : ImportDialog(path, preview, parent), path_(path.toStdString()), preview_(preview) {}

void ImportModelDialog::addUse(QFormLayout& form) {
    auto* name = new QLineEdit(toQt(choices_.name));
    addField(form, tr("Name"), name, "modelName", tr("What the scenario calls things that look like this"));
    connect(name, &QLineEdit::textChanged, this,
            [this](const QString& text) { choices_.name = text.trimmed().toStdString(); });
    auto* use = new QComboBox;
    // In the order of `ModelUse`.
    use->addItems({tr("A prop"), tr("A prop to carry"), tr("A vehicle"), tr("A set")});
    use->setCurrentIndex(static_cast<int>(choices_.use));
    addField(form, tr("Use as"), use, "modelUse", tr("What the model is on stage"));
    connect(use, &QComboBox::currentIndexChanged, this, [this](int index) {
        choices_.use = static_cast<ModelUse>(index);
        refresh();
    });
    explanation_ = makeLabel({}, "muted");
    explanation_->setWordWrap(true);
    explanation_->setAlignment(Qt::AlignTop);
    explanation_->setMinimumHeight(3 * fontMetrics().height());
    form.addRow(QString(), explanation_);
}

void ImportModelDialog::addSize(QFormLayout& form) {
    const std::array labels{tr("Length"), tr("Width"), tr("Height")};
    constexpr std::array kNames{"modelLength", "modelWidth", "modelHeight"};
    for (std::size_t axis = 0; axis < sides_.size(); ++axis) {
        sides_[axis] = makeLengthField(0, 100'000);
        addField(form, labels[axis], sides_[axis], kNames[axis], tr("The real size in metres. The other two follow."));
        connect(sides_[axis], &QDoubleSpinBox::valueChanged, this, [this, axis](double metres) {
            choices_.scale = metres > 0 ? metres / sides()[axis] : choices_.scale;
            refresh();
        });
    }
    auto* turn = new QComboBox;
    turn->addItems({tr("As in the file"), tr("A quarter turn left"), tr("Half a turn"), tr("A quarter turn right")});
    addField(form, tr("Turned"), turn, "modelTurn", tr("Turn it until its front is at the arrow"));
    connect(turn, &QComboBox::currentIndexChanged, this, [this](int quarters) {
        choices_.turn = fromDegrees(90.0 * quarters);
        refresh();
    });
}

void ImportModelDialog::addOptionsOfSet(QFormLayout& form) {
    const auto add = [&](const QString& text, const char* name, const QString& tip, bool ModelChoices::* option) {
        QCheckBox* box = optionsOfSet_.emplace_back(new QCheckBox(text));
        box->setChecked(choices_.*option);
        addField(form, {}, box, name, tip);
        connect(box, &QCheckBox::toggled, this, [this, option](bool wanted) {
            choices_.*option = wanted;
            refresh();
        });
    };
    add(tr("People walk round its walls and furniture"), "modelObstacles",
        tr("Whatever stands between 0.3 m and 1.9 m above the floor becomes an obstacle, outlined in red"),
        &ModelChoices::obstacles);
    add(tr("Leave out roofs and ceilings"), "modelRoofless",
        tr("Drops what lies wholly above 2.2 m, so that people show from above"), &ModelChoices::roofless);
}

std::array<double, 3> ImportModelDialog::sides() const {
    const bool isAcross = (std::abs(direction(choices_.turn).y) > 0.5) != (choices_.use == ModelUse::Set);
    return {isAcross ? size_.y : size_.x, isAcross ? size_.x : size_.y, size_.z};
}

void ImportModelDialog::refresh() {
    explanation_->setText(explanationOf(choices_.use));
    for (std::size_t axis = 0; axis < sides_.size(); ++axis) {
        const QSignalBlocker quiet(sides_[axis]);
        sides_[axis]->setValue(sides()[axis] * choices_.scale);
        sides_[axis]->setEnabled(sides()[axis] > 0);
    }
    std::ranges::for_each(optionsOfSet_, [this](QCheckBox* box) { box->setVisible(choices_.use == ModelUse::Set); });
    beginWork();
    using Outcome = std::pair<std::shared_ptr<const FittedModel>, QString>;
    const auto work = [path = path_, file = file_, choices = choices_](const auto& /*isWanted*/) {
        try {
            return Outcome(std::make_shared<const FittedModel>(fitModel(path, file->meshes, choices)), {});
        } catch (const std::exception& problem) {
            return Outcome(nullptr, causeOf(problem));
        }
    };
    job_.start(work, [this](const Outcome& outcome) {
        model_ = outcome.first;
        preview_->display(model_, choices_.use != ModelUse::Set);
        if (model_) {
            showResult(tr("Triangles: %1  ·  Colours: %2")
                           .arg(locale().toString(static_cast<qulonglong>(triangleCount(model_->held))))
                           .arg(model_->held.size()),
                       file_->warnings);
        } else {
            showProblem(outcome.second);
        }
    });
}

} // namespace troupe
