#include "app/studio/window/film/film_form.h"

#include "app/studio/window/dialogs.h"
#include "app/studio/window/file_commands.h"
#include "app/studio/window/film/film_controls.h"
#include "app/studio/window/film/film_moment_field.h"
#include "app/studio/window/film/film_view_fields.h"
#include "app/studio/window/view_area.h"
#include "app/studio/window/window_parts.h"
#include "editors/common/widgets.h"
#include "viewport/film/frame_pattern.h"
#include "viewport/viewport.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QFormLayout>
#include <QRegularExpression>
#include <QSettings>
#include <QSpinBox>

namespace troupe {
namespace {

enum FormatRow : std::uint8_t { MovieRow, PicturesRow };

QBoxLayout* rowOf(std::initializer_list<QWidget*> parts) {
    QBoxLayout* row = makeRow();
    row->setSpacing(6);
    for (QWidget* part : parts) {
        row->addWidget(part, part == *parts.begin() ? 1 : 0);
    }
    return row;
}

QLabel* labelFor(const QString& text, QWidget* buddy) {
    QLabel* label = makeLabel(text);
    label->setBuddy(buddy);
    return label;
}

QComboBox* makeOpenList(const QStringList& presets) {
    auto* list = new QComboBox;
    list->setEditable(true);
    list->setInsertPolicy(QComboBox::NoInsert);
    list->setCompleter(nullptr);
    list->addItems(presets);
    return list;
}

/// The same film in the other format.
QString renamed(QString path, bool movie) {
    static const QRegularExpression kEnding(R"(([-_. ]?(#+|%0?\d*d))?\.(png|mp4)$)",
                                            QRegularExpression::CaseInsensitiveOption);
    if (movie ? path.endsWith(".mp4", Qt::CaseInsensitive)
              : path.endsWith(".png", Qt::CaseInsensitive) && FramePattern::in(path)) {
        return path;
    }
    return path.remove(kEnding) + (movie ? ".mp4" : "-####.png");
}

} // namespace

FilmForm::FilmForm(const WindowParts& parts)
    : workspace_(parts.workspace),
      files_(parts.files),
      settings_(parts.settings),
      sizes_(new QComboBox),
      width_(new QSpinBox),
      height_(new QSpinBox),
      rate_(makeOpenList({"12", "23.976", "24", "25", "29.97", "30", "48", "50", "59.94", "60"})),
      speed_(makeOpenList({"0.25×", "0.5×", "1×", "2×", "10×", "60×", "600×"})),
      from_(new FilmMomentField(workspace_.playback, FilmMomentField::End::From)),
      to_(new FilmMomentField(workspace_.playback, FilmMomentField::End::To)),
      format_(new QComboBox),
      firstFrame_(new QSpinBox),
      keepOthers_(new QCheckBox(tr("&Keep other frames in place"))),
      file_(new QLineEdit) {
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->setSpacing(10);
    view_ = new FilmViewFields(workspace_, parts.views.viewport(), *form);
    connect(view_, &FilmViewFields::changed, this, &FilmForm::changed);
    connect(&parts.views.viewport(), &Viewport::viewChanged, this, &FilmForm::viewMoved);
    addSize(*form);
    addTimes(*form);
    addBurnIn(*form);
    addOutput(*form);
}

void FilmForm::addSize(QFormLayout& form) {
    for (const auto& [name, size] : {std::pair(tr("Small, for a quick look"), QSize(640, 360)),
                                     {tr("HD 720"), {1280, 720}},
                                     {tr("HD 1080"), {1920, 1080}},
                                     {tr("UHD 4K"), {3840, 2160}},
                                     {tr("Cinema 2K, 1.85:1"), {1998, 1080}},
                                     {tr("Cinema 2K, 2.39:1"), {2048, 858}},
                                     {tr("Square"), {1080, 1080}},
                                     {tr("Upright"), {1080, 1920}}}) {
        sizes_->addItem(name, size);
    }
    sizes_->addItem(tr("Another size"));
    described(sizes_, "filmSize", tr("Size"), tr("A lens fills the width, so a lower picture loses top and bottom"));
    described(width_, "filmWidth", tr("Width"), tr("The width in pixels"));
    described(height_, "filmHeight", tr("Height"), tr("The height in pixels"));
    for (QSpinBox* side : {width_, height_}) {
        side->setRange(kSmallestFilmSide, kLongestFilmSide);
        side->setSingleStep(2);
        side->setButtonSymbols(QAbstractSpinBox::NoButtons);
        connect(side, &QSpinBox::valueChanged, this, [this] {
            const int row = sizes_->findData(QSize(width_->value(), height_->value()));
            const QSignalBlocker blocker(sizes_);
            sizes_->setCurrentIndex(row >= 0 ? row : sizes_->count() - 1);
            emit changed();
        });
    }
    connect(sizes_, &QComboBox::currentIndexChanged, this, [this] {
        if (const QSize size = sizes_->currentData().toSize(); size.isValid()) {
            width_->setValue(size.width());
            height_->setValue(size.height());
        }
    });
    form.addRow(labelFor(tr("Si&ze"), sizes_), rowOf({sizes_, width_, makeLabel("×", "muted"), height_}));
}

void FilmForm::addTimes(QFormLayout& form) {
    described(rate_, "filmRate", tr("Frames a second"), tr("Choose a rate, or type any, such as 15 or 24000/1001"));
    described(speed_, "filmSpeed", tr("Speed"),
              tr("At 60×, each second of film shows a minute. Below 1× it is slow motion"));
    form.addRow(tr("F&rames a second"), rate_);
    form.addRow(tr("&From"), from_);
    form.addRow(tr("&To"), to_);
    form.addRow(tr("Spee&d"), speed_);
    for (QComboBox* list : {rate_, speed_}) {
        connect(list, &QComboBox::currentTextChanged, this, &FilmForm::followFields);
    }
    for (FilmMomentField* end : {from_, to_}) {
        connect(end, &FilmMomentField::changed, this, &FilmForm::changed);
    }
}

void FilmForm::addBurnIn(QFormLayout& form) {
    auto* grid = new QGridLayout;
    const auto offer = [&](bool BurnIn::* flag, const char* name, const QString& text, const QString& tip) {
        QCheckBox* box = described(new QCheckBox(text), name, text, tip);
        grid->addWidget(box, grid->count() / 2, grid->count() % 2);
        burnIns_.emplace_back(box, flag);
        connect(box, &QCheckBox::toggled, this, &FilmForm::followFields);
    };
    offer(&BurnIn::camera, "filmBurnCamera", tr("Camera and lens"), tr("The camera's name and its focal length"));
    offer(&BurnIn::frame, "filmBurnFrame", tr("Frame number"), tr("The number of each frame in this film"));
    offer(&BurnIn::timeCode, "filmBurnTimeCode", tr("Time code"), tr("Hours, minutes, seconds and frames of the take"));
    offer(&BurnIn::clock, "filmBurnClock", tr("Scene's clock"),
          tr("The time of day, or else the time since the start"));
    form.addRow(labelFor(tr("&Burn in"), burnIns_.front().first), grid);
}

void FilmForm::addOutput(QFormLayout& form) {
    format_->addItems({tr("MP4 video"), tr("Numbered PNGs")});
    described(format_, "filmFormat", tr("Format"),
              tr("An MP4 is for watching. PNGs lose nothing, and are for editing"));
    firstFrame_->setRange(0, kLargestFirstFrame);
    described(firstFrame_, "filmFirstFrame", tr("First frame"),
              tr("The number of the first picture, such as 1 or 1001"));
    described(keepOthers_, "filmKeepOthers", tr("Keep other frames in place"),
              tr("For doing part of a shot again. Otherwise, frames of that name that are not replaced are moved to a "
                 "folder old-frames"));
    described(file_, "filmFile", tr("File"), tr("In the name of a PNG, #### stands for the frame's number"));
    QPushButton* choose =
        described(makeButton(tr("Choose…")), "filmBrowse", tr("Choose the file"), tr("Choose the file"));
    choose->setAutoDefault(false);
    firstFrame_->setFixedWidth(104);
    form.addRow(tr("Form&at"), format_);
    form.addRow(labelFor(tr("First &number"), firstFrame_), rowOf({firstFrame_, keepOthers_}));
    form.addRow(labelFor(tr("F&ile"), file_), rowOf({file_, choose}));
    connect(format_, &QComboBox::currentIndexChanged, this, &FilmForm::followFormat);
    connect(firstFrame_, &QSpinBox::valueChanged, this, &FilmForm::changed);
    connect(file_, &QLineEdit::textChanged, this, &FilmForm::changed);
    connect(file_, &QLineEdit::textEdited, this, [this](const QString& path) {
        const QSignalBlocker blocker(format_);
        if (path.endsWith(wantsMovie() ? ".png" : ".mp4", Qt::CaseInsensitive)) {
            format_->setCurrentIndex(wantsMovie() ? PicturesRow : MovieRow);
        }
        followFields();
    });
    connect(choose, &QPushButton::clicked, this, &FilmForm::browse);
}

void FilmForm::followFields() {
    if (const std::optional<FrameRate> rate = readFrameRate(rate_->currentText())) {
        from_->setRate(*rate);
        to_->setRate(*rate);
    }
    firstFrame_->setEnabled(!wantsMovie() || burnIn().frame);
    keepOthers_->setEnabled(!wantsMovie());
    emit changed();
}

void FilmForm::followFormat() {
    file_->setText(renamed(file_->text(), wantsMovie()));
    followFields();
}

void FilmForm::browse() {
    const QString path = askWhereToSave(this, tr("Film"), output(),
                                        {wantsMovie() ? tr("MP4 video (*.mp4)") : tr("Numbered PNGs (*.png)")});
    if (!path.isEmpty()) {
        file_->setText(renamed(path, wantsMovie()));
    }
}

bool FilmForm::wantsMovie() const {
    return format_->currentIndex() == MovieRow;
}

bool FilmForm::endsWithTake() const {
    return !to_->chosen();
}

void FilmForm::choosePictures() {
    format_->setCurrentIndex(PicturesRow);
}

BurnIn FilmForm::burnIn() const {
    BurnIn chosen;
    for (const auto& [box, flag] : burnIns_) {
        chosen.*flag = box->isChecked();
    }
    return chosen;
}

QString FilmForm::output() const {
    const QString typed = renamed(file_->text().trimmed(), wantsMovie());
    const QString beside = QFileInfo(files_.suggestedPath(".mp4")).absolutePath();
    return typed.startsWith('/')    ? typed
           : typed.startsWith("~/") ? QDir::homePath() + typed.mid(1)
                                    : beside + '/' + typed;
}

QString FilmForm::problemWithOutput() const {
    if (const QString typed = file_->text().trimmed(); typed.isEmpty() || typed.endsWith('/')) {
        return tr("Name the file to write.");
    }
    const QString folder = QFileInfo(output()).path();
    return wantsMovie() && !QFileInfo(folder).isDir() ? tr("There is no folder %1.").arg(folder) : QString();
}

QString FilmForm::problem() const {
    const std::optional<double> from = from_->time();
    const std::optional<double> to = to_->time();
    if (!workspace_.playback.take()) {
        return tr("There is nothing to film until the scenario has been simulated.");
    }
    if (!readFrameRate(rate_->currentText())) {
        return tr("Type a rate such as 24, 29.97 or 24000/1001, from 0.01 to 1000.");
    }
    if (!readFilmSpeed(speed_->currentText())) {
        return tr("Type a speed from 0.01 to 100000.");
    }
    if (!from || !to) {
        return tr("Type a time such as 12.5 s, 1:05 or 300 f.");
    }
    return *to <= *from ? tr("The film must end after it begins.") : problemWithOutput();
}

FilmOrder FilmForm::order() const {
    return {.viewpoint = view_->viewpoint(),
            .size = {width_->value(), height_->value()},
            .times = {from_->time().value_or(0), to_->time().value_or(0),
                      readFrameRate(rate_->currentText()).value_or(FrameRate()),
                      readFilmSpeed(speed_->currentText()).value_or(1)},
            .burnIn = burnIn(),
            .output = output(),
            .firstFrame = firstFrame_->value(),
            .keepsOtherFrames = keepOthers_->isChecked()};
}

void FilmForm::refresh() {
    view_->refresh();
    const Simulator& simulator = workspace_.simulator;
    const double length = simulator.running() ? toSeconds(simulator.production().header->duration)
                          : simulator.busy()  ? workspace_.playback.length()
                                              : workspace_.playback.recorded();
    from_->setLength(length);
    to_->setLength(length);
}

void FilmForm::recall() {
    view_->refresh();
    scenario_ = files_.suggestedPath(".mp4");
    const bool same = settings_.value("film/scenario") == scenario_;
    const auto own = [&](const char* key, const QVariant& otherwise = {}) {
        return same ? settings_.value(key, otherwise) : otherwise;
    };
    const auto moment = [&](const char* key) {
        return own(key, -1).toDouble() >= 0 ? std::optional(own(key).toDouble()) : std::nullopt;
    };
    view_->chooseCamera(own("film/camera").toString());
    from_->choose(moment("film/from"));
    to_->choose(moment("film/to"));
    speed_->setCurrentText(own("film/speed", "1×").toString());
    file_->setText(own("film/file", scenario_).toString());

    width_->setValue(settings_.value("film/width", FilmOrder().size.width).toInt());
    height_->setValue(settings_.value("film/height", FilmOrder().size.height).toInt());
    rate_->setCurrentText(
        settings_.value("film/rate", workspace_.playback.clock().format().framesPerSecond).toString());
    const BurnIn chosen = readBurnIn(settings_.value("film/burnIn").toString()).value_or(BurnIn());
    for (const auto& [box, flag] : burnIns_) {
        box->setChecked(chosen.*flag);
    }
    firstFrame_->setValue(settings_.value("film/firstFrame", 1).toInt());
    format_->setCurrentIndex(settings_.value("film/pictures").toBool() ? PicturesRow : MovieRow);
    followFormat();
}

void FilmForm::remember() const {
    for (const auto& [key, value] :
         std::initializer_list<std::pair<QString, QVariant>>{{"scenario", scenario_},
                                                             {"camera", view_->camera()},
                                                             {"from", from_->chosen().value_or(-1)},
                                                             {"to", to_->chosen().value_or(-1)},
                                                             {"speed", speed_->currentText()},
                                                             {"file", file_->text()},
                                                             {"width", width_->value()},
                                                             {"height", height_->value()},
                                                             {"rate", rate_->currentText()},
                                                             {"burnIn", writtenBurnIn(burnIn())},
                                                             {"firstFrame", firstFrame_->value()},
                                                             {"pictures", !wantsMovie()}}) {
        settings_.setValue("film/" + key, value);
    }
}

} // namespace troupe
