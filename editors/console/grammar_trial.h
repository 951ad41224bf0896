#pragma once

#include "core/authoring/script.h"
#include "editors/common/latest_job.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace troupe {

class FormSession;
class Inquirer;

/// Tries a grammar in both directions: what somebody could say with it, and what it makes of typed words.
class GrammarTrial : public QWidget {
    Q_OBJECT

public:
    GrammarTrial(Inquirer& inquirer, FormSession& session, authoring::Handle grammar);

private:
    void showEvent(QShowEvent* event) override;
    QWidget* makeSpeaking();
    QWidget* makeReading();
    QWidget* makeArgumentLine(const QString& key);
    [[nodiscard]] std::string speakerRole() const;
    [[nodiscard]] std::string firstSpeaker() const;
    void speak();
    void read();

    Inquirer& inquirer_;
    FormSession& session_;
    authoring::Handle grammar_;
    QLineEdit* speaker_;
    QWidget* arguments_ = nullptr;
    QLabel* speech_;
    QLineEdit* typed_;
    QLabel* meaning_;
    std::uint64_t draw_ = 0;
    LatestJob job_;
};

} // namespace troupe
