#pragma once

#include <QWidget>

namespace troupe {

class SignalTraces;

/// One signal's value at the playhead, beside its course around that. A click or an arrow key moves the playhead.
class SignalPlot : public QWidget {
    Q_OBJECT

public:
    explicit SignalPlot(SignalTraces& traces, QWidget* parent = nullptr);

    void setSignal(const std::string& name);
    [[nodiscard]] QString reading() const;

private:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    [[nodiscard]] QRectF plot() const;
    void paintTrace(QPainter& painter) const;

    SignalTraces& traces_;
    std::string name_;
};

} // namespace troupe
