#pragma once

#include <QLineEdit>

class QSettings;

namespace troupe {

class Inquirer;

/// Where the author types. Up and Down go through earlier lines, and Tab takes the first completion while there is one.
class ConsoleLine : public QLineEdit {
    Q_OBJECT

public:
    /// It keeps its history in `settings`.
    ConsoleLine(Inquirer& inquirer, QSettings& settings);

    /// For the word before the caret, best first.
    [[nodiscard]] const QStringList& completions() const { return completions_; }
    void complete(const QString& word);
    /// Puts a line there, ready to be entered or continued.
    void propose(const QString& line);

signals:
    void entered(const QString& line);
    void completionsChanged();

private:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void enter();
    void recall(qsizetype steps);
    void findCompletions(bool evenOfNothing);
    void setCompletions(QStringList words);
    [[nodiscard]] qsizetype startOfWord() const;

    Inquirer& inquirer_;
    QSettings& settings_;
    /// Oldest first. While one is on show, what was being typed waits in `draft_`.
    QStringList history_;
    qsizetype recalled_;
    QString draft_;
    QStringList completions_;
};

} // namespace troupe
