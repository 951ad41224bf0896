#include "editors/graph/canvas_controls.h"

#include "editors/common/theme.h"
#include "editors/common/widgets.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QMouseEvent>
#include <QToolButton>

namespace troupe {
namespace {

class PaletteButton final : public QAbstractButton {
public:
    PaletteButton(CanvasView& view, PaletteEntry entry) : view_(view), entry_(std::move(entry)) {
        setText(entry_.text);
        setObjectName("palette " + entry_.key);
        setAccessibleName(CanvasView::tr("New node: %1").arg(text()));
        setToolTip(entry_.purpose + "\n" + CanvasView::tr("Drag it into the graph, or click."));
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::OpenHandCursor);
        setFont(theme::font(11));
        setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Maximum);
        connect(this, &QAbstractButton::clicked, &view, [this] { entry_.add(std::nullopt); });
    }

    [[nodiscard]] QSize sizeHint() const override { return {fontMetrics().horizontalAdvance(text()) + 8, 50}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {sizeHint().width(), 30}; }

private:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        if (isEnabled() && (underMouse() || hasFocus())) {
            fillRounded(painter, rect(), theme::colours().raised, 6);
        }
        painter.setOpacity(isEnabled() ? 1 : 0.35);
        const double shape = std::min(21.0, height() - 19.0);
        const double top = (height() - shape - 17) / 2 + 1;
        entry_.painter(painter, QRectF(width() / 2.0 - 18, top, 36, shape));
        painter.setFont(font());
        drawLine(painter, QRectF(0, top + shape + 1, width(), 16), text(), theme::colours().soft, Qt::AlignHCenter);
    }

    void mousePressEvent(QMouseEvent* event) override {
        // A field keeps what has been typed only when it loses the focus, and the new node is about to replace it.
        view_.setFocus();
        QAbstractButton::mousePressEvent(event);
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        QAbstractButton::mouseMoveEvent(event);
        if (event->buttons().testFlag(Qt::LeftButton)) {
            view_.previewNode(entry_.painter, event->globalPosition().toPoint());
        }
    }

    void mouseReleaseEvent(QMouseEvent* event) override {
        QAbstractButton::mouseReleaseEvent(event);
        if (event->button() != Qt::LeftButton) {
            return;
        }
        if (const std::optional<QPointF> place = view_.dropNode(event->globalPosition().toPoint())) {
            entry_.add(place);
        }
    }

    CanvasView& view_;
    PaletteEntry entry_;
};

} // namespace

QWidget* makePalette(CanvasView& view, const std::vector<PaletteEntry>& entries) {
    auto* palette = new QFrame;
    palette->setObjectName("nodePalette");
    QBoxLayout* column = makeColumn(palette);
    column->setContentsMargins(3, 6, 4, 0);
    for (const PaletteEntry& entry : entries) {
        column->addWidget(new PaletteButton(view, entry));
    }
    column->addStretch(1);
    return palette;
}

void addCanvasTools(QBoxLayout& row, CanvasView& view, const std::function<void()>& showSource) {
    const auto addTool = [&row](const QString& icon, const QString& text, const std::function<void()>& act) {
        QWidget* bar = row.parentWidget();
        QToolButton* button = makeToolButton(bar->addAction(theme::icon(icon), text, bar, act));
        button->setObjectName(icon);
        row.addWidget(button);
    };
    addTool("minus", CanvasView::tr("Zoom out (-)"), [&view] { view.zoomBy(0.8); });
    addTool("plus", CanvasView::tr("Zoom in (+)"), [&view] { view.zoomBy(1.25); });
    addTool("fit", CanvasView::tr("Fit the whole graph (F)"), [&view] { view.fit(); });
    addTool("script", CanvasView::tr("Show in the script"), showSource);
}

} // namespace troupe
