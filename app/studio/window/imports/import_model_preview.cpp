#include "app/studio/window/imports/import_model_preview.h"

#include "core/base/space.h"
#include "editors/common/theme.h"
#include "editors/common/widgets.h"

#include <QMouseEvent>
#include <QPainter>

namespace troupe {
namespace {

constexpr double kPersonHeight = 1.75;
constexpr Colour kUnpainted{0x9a, 0xa0, 0xa8};
constexpr Radians kElevation = fromDegrees(30);
/// The model is drawn at this many times the size and scaled down, which smooths its edges.
constexpr int kOversampling = 2;

/// Parallel rays, from above at a slant.
struct SlantView {
    Point3 towardsEye;
    Point3 right;
    Point3 centre;
    double zoom = 1;
    QPointF middle;

    /// Pixels in x and y, and in z how near it is.
    [[nodiscard]] Point3 operator()(Point3 point) const {
        const Point3 offset = point - centre;
        return {middle.x() + zoom * dot(offset, right), middle.y() - zoom * dot(offset, cross(towardsEye, right)),
                dot(offset, towardsEye)};
    }

    [[nodiscard]] QPointF pixelOf(Point point, double height = 0) const {
        const Point3 seen = (*this)(raised(point, height));
        return {seen.x, seen.y};
    }
};

/// A dialog has no 3D window, and sorting the triangles would put small ones behind the large ones that they lie on.
class DepthCanvas {
public:
    explicit DepthCanvas(QSize size)
        : image_(size, QImage::Format_ARGB32_Premultiplied),
          nearness_(static_cast<std::size_t>(size.width()) * static_cast<std::size_t>(size.height()),
                    std::numeric_limits<float>::lowest()) {
        image_.fill(Qt::transparent);
    }

    [[nodiscard]] const QImage& image() const { return image_; }

    void fill(const std::array<Point3, 3>& corners, QRgb colour) {
        const auto& [a, b, c] = corners;
        const double whole = cross(inPlan(b - a), inPlan(c - a));
        const QRect box =
            QPolygonF({{a.x, a.y}, {b.x, b.y}, {c.x, c.y}}).boundingRect().toAlignedRect() & image_.rect();
        for (int y = box.top(); y <= box.bottom(); ++y) {
            auto* row = reinterpret_cast<QRgb*>(image_.scanLine(y));
            for (int x = box.left(); x <= box.right(); ++x) {
                const Point offset = Point{x + 0.5, y + 0.5} - inPlan(a);
                const double towardsB = cross(offset, inPlan(c - a)) / whole;
                const double towardsC = cross(inPlan(b - a), offset) / whole;
                const auto nearness = static_cast<float>(a.z + towardsB * (b.z - a.z) + towardsC * (c.z - a.z));
                float& nearest = nearness_[static_cast<std::size_t>(y * image_.width() + x)];
                if (towardsB >= 0 && towardsC >= 0 && towardsB + towardsC <= 1 && nearness > nearest) {
                    nearest = nearness;
                    row[x] = colour;
                }
            }
        }
    }

private:
    QImage image_;
    std::vector<float> nearness_;
};

QImage pictureOf(const Meshes& meshes, SlantView view, QSize size) {
    view.zoom *= kOversampling;
    view.middle *= kOversampling;
    const Point3 light = unit(view.towardsEye + kUp * 0.8 - view.right * 0.6);
    DepthCanvas canvas(size * kOversampling);
    for (const ModelMesh& mesh : meshes) {
        const Colour colour = mesh.colour.value_or(kUnpainted);
        for (auto corner = mesh.corners.begin(); corner != mesh.corners.end(); corner += 3) {
            const Point3 normal = unit(cross(corner[1] - corner[0], corner[2] - corner[0]));
            if (dot(normal, view.towardsEye) > 0) {
                const auto lit = [&](int channel) {
                    return static_cast<int>(channel * (0.55 + 0.45 * std::max(dot(normal, light), 0.0)));
                };
                canvas.fill({view(corner[0]), view(corner[1]), view(corner[2])},
                            qRgb(lit(colour.red), lit(colour.green), lit(colour.blue)));
            }
        }
    }
    return canvas.image();
}

QPolygonF outlineOf(const Ring& ring, const SlantView& view) {
    QPolygonF outline;
    for (const Point corner : ring) {
        outline << view.pixelOf(corner);
    }
    return outline;
}

void paintPerson(QPainter& painter, const SlantView& view, Point point) {
    const auto limb = [&](double side, double from, double to, double thickness) {
        const Point beside = point + inPlan(view.right) * side;
        painter.setPen(
            QPen(theme::colours().accent, std::max(thickness * view.zoom, 1.0), Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(view.pixelOf(beside, from), view.pixelOf(beside, to));
    };
    limb(-0.09, 0.07, 0.9, 0.14);
    limb(0.09, 0.07, 0.9, 0.14);
    limb(0, 0.95, 1.24, 0.36);
    limb(0, 1.61, kPersonHeight - 0.12, 0.22);
}

} // namespace

ModelPreview::ModelPreview() {
    setCursor(Qt::OpenHandCursor);
}

void ModelPreview::display(std::shared_ptr<const FittedModel> model, bool hasFront) {
    model_ = std::move(model);
    placed_ = model_ ? placed(model_->held, model_->placement) : Meshes();
    hasFront_ = hasFront;
    update();
}

void ModelPreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    fillRounded(painter, rect(), theme::colours().well, 8);
    if (!model_) {
        return;
    }
    const Box& plan = model_->bounds.plan;
    const double top = std::max(model_->bounds.top, kPersonHeight);
    const double radius = length(plan.size()) / 2 + 0.9;
    const Point ahead = direction(bearing_);
    const Point tilt = direction(kElevation);
    const SlantView view{raised(ahead * tilt.x, tilt.y), raised(rightOf(ahead) * -1, 0), raised(plan.centre(), top / 2),
                         0.94 * std::min(width() / (2 * radius), height() / (2 * radius * tilt.y + top * tilt.x)),
                         QRectF(rect()).center()};
    painter.setPen(QPen(theme::colours().faint, 1));
    painter.setBrush(theme::colours().raised);
    painter.drawPolygon(outlineOf({plan.low, {plan.high.x, plan.low.y}, plan.high, {plan.low.x, plan.high.y}}, view));
    if (hasFront_) {
        const Point base{plan.high.x + radius / 20, plan.centre().y};
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::colours().amber);
        painter.drawPolygon(
            outlineOf({base + Point{0, radius / 12}, base + Point{radius / 6, 0}, base - Point{0, radius / 12}}, view));
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(rect(), pictureOf(placed_, view, size()));
    painter.setPen(QPen(theme::colours().red, 1));
    painter.setBrush(Qt::NoBrush);
    for (const Polygon& obstacle : model_->obstacles) {
        painter.drawPolygon(outlineOf(obstacle.outline, view));
        std::ranges::for_each(obstacle.holes, [&](const Ring& hole) { painter.drawPolygon(outlineOf(hole, view)); });
    }
    paintPerson(painter, view, plan.centre() - inPlan(view.right) * (radius - 0.4));
}

void ModelPreview::mousePressEvent(QMouseEvent* event) {
    draggedFrom_ = event->position().x();
}

void ModelPreview::mouseMoveEvent(QMouseEvent* event) {
    bearing_ -= fromDegrees((event->position().x() - draggedFrom_) / 2);
    draggedFrom_ = event->position().x();
    update();
}

} // namespace troupe
