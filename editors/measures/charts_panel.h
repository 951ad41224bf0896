#pragma once

#include <QWidget>

#include <optional>
#include <string>
#include <vector>

class QGridLayout;
class QLabel;
class QLineEdit;
class QMenu;
class QPushButton;
class QScrollArea;

namespace troupe {

class CardLine;
class ChartDesk;
class MeasureCard;

/// A card for each measure of the take on show.
class ChartsPanel : public QWidget {
    Q_OBJECT

public:
    /// The menus are those of its buttons for adding a measure and for exporting them all.
    ChartsPanel(ChartDesk& desk, QMenu& additions, QMenu& exports);

    /// Brings the measure's card into sight, now or once the take has it.
    void reveal(const std::string& name);
    /// The height at which one row of cards shows whole.
    [[nodiscard]] int heightForOneRow() const;

signals:
    void closingAsked();
    void drawingAsked();
    void formAsked(const std::string& name);
    void menuAsked(const troupe::MeasureCard& card, QMenu& menu);
    void enlargedChanged(bool enlarged);

private:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    QWidget* makeHeading(QMenu& additions, QMenu& exports);
    QWidget* makeZoomButtons();
    QWidget* makeWelcome(QMenu& additions);
    MeasureCard* makeCardFor(std::size_t index);
    void refill();
    void arrange();
    void showNews();
    void enlarge(MeasureCard* card);
    void scrollToAwaited();

    ChartDesk& desk_;
    CardLine* news_;
    QLineEdit* filter_;
    QWidget* zoom_ = nullptr;
    QLabel* advice_;
    QWidget* welcome_ = nullptr;
    QGridLayout* grid_;
    QScrollArea* scroller_;
    std::vector<MeasureCard*> cards_;
    /// As they were last laid out.
    std::vector<MeasureCard*> shown_;
    int columns_ = 0;
    MeasureCard* enlarged_ = nullptr;
    std::optional<std::string> awaited_;
};

} // namespace troupe
