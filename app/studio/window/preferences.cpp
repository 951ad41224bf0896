#include "app/studio/window/preferences.h"

#include "app/studio/window/dialogs.h"
#include "editors/common/dialog_form.h"
#include "editors/forms/form_parts.h"

#include <QActionGroup>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QMenu>
#include <QSettings>

namespace troupe {
namespace {

constexpr auto kThemeKey = "preferences/theme";
constexpr auto kLanguageKey = "preferences/language";

std::vector<std::pair<QString, theme::Look>> namedLooks() {
    return {{PreferenceCommands::tr("Dark"), theme::Look::Dark}, {PreferenceCommands::tr("Light"), theme::Look::Light}};
}

/// Each language is named in itself, so that whoever has chosen the wrong one can find the way back.
std::vector<std::pair<QString, QString>> namedLanguages() {
    std::vector<std::pair<QString, QString>> languages{{PreferenceCommands::tr("As the system"), {}},
                                                       {"English", "en"}};
    for (const QFileInfo& catalogue : QDir(":/i18n").entryInfoList({"troupe_*.qm"})) {
        if (const QString code = catalogue.baseName().section('_', 1); code != "en") {
            languages.emplace_back(QLocale(code).nativeLanguageName(), code);
        }
    }
    return languages;
}

template <typename Value, typename Choose>
void addChoices(QMenu& menu, const std::vector<std::pair<QString, Value>>& choices, const Value& current,
                const Choose& choose) {
    auto* group = new QActionGroup(&menu);
    for (const auto& [name, value] : choices) {
        QAction* action = menu.addAction(name, &menu, [choose, chosen = value] { choose(chosen); });
        action->setCheckable(true);
        action->setChecked(value == current);
        group->addAction(action);
    }
}

template <typename Value>
QComboBox* addChoices(QFormLayout& form, const QString& label, const std::vector<std::pair<QString, Value>>& choices,
                      const Value& current) {
    auto* box = new QComboBox;
    for (const auto& [name, value] : choices) {
        box->addItem(name);
        if (value == current) {
            box->setCurrentIndex(box->count() - 1);
        }
    }
    box->setAccessibleName(QString(label).remove('&'));
    form.addRow(label, box);
    return box;
}

} // namespace

Preferences Preferences::in(const QSettings& settings) {
    return {settings.value(kThemeKey).toString() == "light" ? theme::Look::Light : theme::Look::Dark,
            settings.value(kLanguageKey).toString()};
}

void Preferences::store(QSettings& settings) const {
    settings.setValue(kThemeKey, look == theme::Look::Light ? "light" : "dark");
    settings.setValue(kLanguageKey, language);
}

QLocale Preferences::locale() const {
    return language.isEmpty() ? QLocale::system()
                              : QLocale(QLocale(language).language(), QLocale::system().territory());
}

PreferenceCommands::PreferenceCommands(QSettings& settings, QWidget* window)
    : QObject(window), settings_(settings), window_(window) {}

void PreferenceCommands::addDialogTo(QMenu& menu) {
    menu.addAction(tr("Pr&eferences…"), Qt::CTRL | Qt::Key_Comma, this, &PreferenceCommands::ask);
}

void PreferenceCommands::addChoicesTo(QMenu& menu) {
    const Preferences now = Preferences::in(settings_);
    addChoices(*menu.addMenu(tr("T&heme")), namedLooks(), now.look,
               [this](theme::Look look) { adopt({look, Preferences::in(settings_).language}); });
    addChoices(*menu.addMenu(tr("&Language")), namedLanguages(), now.language,
               [this](const QString& language) { adopt({Preferences::in(settings_).look, language}); });
}

void PreferenceCommands::ask() {
    const Preferences now = Preferences::in(settings_);
    QDialog dialog(window_);
    dialog.setObjectName("preferences");
    dialog.setWindowTitle(tr("Preferences"));
    dialog.setMinimumWidth(400);
    auto* form = new QFormLayout(&dialog);
    form->setContentsMargins(18, 18, 18, 14);
    form->setSpacing(10);
    QComboBox* look = addChoices(*form, tr("&Theme"), namedLooks(), now.look);
    look->setObjectName("theme");
    QComboBox* language = addChoices(*form, tr("&Language"), namedLanguages(), now.language);
    language->setObjectName("language");
    form->addRow(makeAdvice(tr("Languages other than English were translated by a language model, and no native "
                               "speaker has checked them. Names in the library stay English.")));
    QDialogButtonBox* buttons = makeDialogButtons(dialog, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    if (dialog.exec() == QDialog::Accepted) {
        adopt({namedLooks()[static_cast<std::size_t>(look->currentIndex())].second,
               namedLanguages()[static_cast<std::size_t>(language->currentIndex())].second});
    }
}

void PreferenceCommands::adopt(const Preferences& wanted) {
    if (wanted != Preferences::in(settings_)) {
        wanted.store(settings_);
        settings_.sync();
        if (settings_.status() == QSettings::AccessError) {
            showError(window_, tr("The preferences could not be saved. They hold until Troupe is closed."),
                      tr("%1 is read-only, or its disk is full.").arg(settings_.fileName()));
        }
        emit changed();
    }
}

} // namespace troupe
