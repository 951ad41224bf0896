#pragma once

#include <QFrame>

#include <functional>

class QLabel;

namespace troupe {

struct Answer;
struct Diagnostic;

/// One line that was typed, and what came of it.
class ConsoleCard : public QFrame {
    Q_OBJECT

public:
    explicit ConsoleCard(const QString& typed);

    /// Who was asked, and when.
    void setContext(const QString& context);
    /// Each of these takes the place of the earlier result and its offers.
    void showNote(const QString& note);
    void showResult(const QString& result, const QString& note = {});
    void showTrouble(const QString& trouble, const QString& excerpt = {});
    /// `asked` is the text that a mistake's place counts in.
    void showAnswer(const Answer& answer, const std::string& asked);

    void offer(const QString& text, const QString& name, const QString& tip, std::function<void()> act);

    /// All that it says, for those who cannot see it.
    [[nodiscard]] QString summary() const;

private:
    void display(const QString& result, const QString& trouble, const QString& note);
    void showMistake(const Diagnostic& mistake, const std::string& asked);

    QLabel* context_;
    QLabel* result_;
    QLabel* trouble_;
    QLabel* note_;
    QWidget* offers_;
};

/// A link that is cut short to fit a side panel.
QWidget* makeConsoleLink(const QString& text, const QString& tip, std::function<void()> act);

} // namespace troupe
