#pragma once

#include <QWidget>

class QKeyEvent;

namespace troupe {

class Pilot;

/// Lies over the stage while somebody is steered. It takes the keys that the actor reads from the stage and from the
/// window's shortcuts, and shows what each does and which are down.
class KeyPad : public QWidget {
    Q_OBJECT

public:
    KeyPad(Pilot& pilot, QWidget& stage);

private:
    /// Some keys, and what they do.
    struct Legend {
        std::vector<std::string> keys;
        QString label;
        QPointF corner;
    };

    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

    bool take(QKeyEvent& event);
    void arrange();
    [[nodiscard]] QString title() const;
    [[nodiscard]] static QString capOf(const std::string& key);
    [[nodiscard]] double widthOfCap(const std::string& key) const;

    Pilot& pilot_;
    QWidget& stage_;
    std::vector<Legend> legends_;
};

} // namespace troupe
