#pragma once

#include "core/authoring/directing/happening.h"

#include <QWidget>

class QButtonGroup;
class QComboBox;
class QLabel;

namespace troupe {

class Playback;
class ValueField;

/// Asks when a happening happens: which way it is timed, and then its moment, its hours or its days.
class WhenFields : public QWidget {
    Q_OBJECT

public:
    /// It changes the happening, which must outlive it.
    WhenFields(authoring::Happening& happening, const Playback& playback, QWidget* parent = nullptr);

    void display();
    /// Why what has been typed into one of the fields is refused. Empty if nothing is.
    [[nodiscard]] QString complaint() const;

signals:
    /// Another way of timing it has been chosen.
    void wayChosen();
    void momentTyped();
    void edited();
    void complaintChanged();

private:
    ValueField* makeField(const QString& name, const QString& label, const QString& tip,
                          std::function<bool(const QString&)> read);
    QWidget* makeDays();
    bool readMoment(const QString& typed);
    void listWays();

    authoring::Happening& happening_;
    const Playback& playback_;
    QComboBox* ways_;
    ValueField* moment_ = nullptr;
    ValueField* date_ = nullptr;
    ValueField* from_ = nullptr;
    ValueField* until_ = nullptr;
    QWidget* hours_ = nullptr;
    QWidget* week_ = nullptr;
    QButtonGroup* days_;
    /// Whether the ways on the list are for a deed, and whether for a story.
    std::optional<std::pair<bool, bool>> listedFor_;
    QString complaint_;
};

} // namespace troupe
