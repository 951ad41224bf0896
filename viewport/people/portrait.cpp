#include "viewport/people/portrait.h"

#include "core/scenery/body_mesh.h"

#include <QPainter>

namespace troupe {
namespace {

constexpr int kSamplesASide = 2;
/// The metres from the floor to the top of the picture, unless somebody is taller. A child thus looks like one.
constexpr double kUsualHeadroom = 2.0;
constexpr double kFloorShare = 0.94;
constexpr Point3 kToLight{0.69, -0.45, 0.57};

/// In pixels, with z towards the viewer.
struct Corner {
    Point3 place;
    Point3 light;
};

class Canvas {
public:
    explicit Canvas(QSize size)
        : image(size, QImage::Format_ARGB32_Premultiplied),
          depths_(static_cast<std::size_t>(size.width()) * static_cast<std::size_t>(size.height()), -HUGE_VALF) {
        image.fill(Qt::transparent);
    }

    void fill(const std::array<Corner, 3>& corners) {
        const std::array points{inPlan(corners[0].place), inPlan(corners[1].place), inPlan(corners[2].place)};
        const double area = cross(points[1] - points[0], points[2] - points[0]);
        Box box;
        std::ranges::for_each(points, [&](Point point) { box.include(point); });
        const QRect pixels =
            QRectF(QPointF(box.low.x, box.low.y), QPointF(box.high.x, box.high.y)).toAlignedRect() & image.rect();
        for (int y = pixels.top(); area != 0 && y <= pixels.bottom(); ++y) {
            for (int x = pixels.left(); x <= pixels.right(); ++x) {
                const Point pixel{x + 0.5, y + 0.5};
                const double first = cross(points[1] - pixel, points[2] - pixel) / area;
                const double second = cross(points[2] - pixel, points[0] - pixel) / area;
                plot(x, y, corners, {first, second, 1 - first - second});
            }
        }
    }

    QImage image;

private:
    void plot(int x, int y, const std::array<Corner, 3>& corners, Point3 shares) {
        const auto depth =
            static_cast<float>(dot(shares, {corners[0].place.z, corners[1].place.z, corners[2].place.z}));
        float& nearest = depths_[static_cast<std::size_t>(y) * static_cast<std::size_t>(image.width()) +
                                 static_cast<std::size_t>(x)];
        if (std::min({shares.x, shares.y, shares.z}) < 0 || depth <= nearest) {
            return;
        }
        nearest = depth;
        const Point3 light = corners[0].light * shares.x + corners[1].light * shares.y + corners[2].light * shares.z;
        const auto level = [](double value) { return std::min(static_cast<int>(value), 255); };
        image.setPixel(x, y, qRgb(level(light.x), level(light.y), level(light.z)));
    }

    std::vector<float> depths_;
};

void drawPerson(Canvas& canvas, const Appearance& person, Radians turn, Point feet, double pixelsAMetre) {
    static const TriangleMesh kBody = bodyMesh(Detail::High);
    const Build build = buildOf(person);
    const auto cornerOf = [&](const Vertex& vertex, Colour colour) {
        const auto [forward, left, up] = vertex.position;
        const Point plan = rotated({forward * build.tall, left * build.broad}, turn) * pixelsAMetre;
        const Point3 facing = raised(rotated({vertex.normal[0], vertex.normal[1]}, turn), vertex.normal[2]);
        const double brightness = 0.62 + 0.45 * std::max(dot(facing, kToLight), 0.0);
        return Corner{{feet.x + plan.y, feet.y - up * build.tall * pixelsAMetre, plan.x},
                      Point3{1.0 * colour.red, 1.0 * colour.green, 1.0 * colour.blue} * brightness};
    };
    for (std::size_t first = 0; first < kBody.indices().size(); first += 3) {
        const auto vertex = [&](std::size_t offset) { return kBody.vertices()[kBody.indices()[first + offset]]; };
        if (const std::optional<Colour> colour = colourOn(person, vertex(0).coat)) {
            canvas.fill({cornerOf(vertex(0), *colour), cornerOf(vertex(1), *colour), cornerOf(vertex(2), *colour)});
        }
    }
}

} // namespace

QImage drawPortrait(std::span<const Appearance> people, Radians turn, QSize pixels) {
    Canvas canvas(pixels * kSamplesASide);
    double headroom = kUsualHeadroom;
    for (const Appearance& person : people) {
        headroom = std::max(headroom, 1.08 * person.height.value);
    }
    const double floor = canvas.image.height() * kFloorShare;
    const double scale = floor / headroom;
    for (std::size_t index = 0; index < people.size(); ++index) {
        const Point feet{canvas.image.width() * (static_cast<double>(index) + 0.6) /
                             (static_cast<double>(people.size()) + 0.2),
                         floor};
        QPainter painter(&canvas.image);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(0, 0, 0, 50));
        painter.drawEllipse(QPointF(feet.x, feet.y), 0.3 * scale, 0.05 * scale);
        painter.end();
        drawPerson(canvas, people[index], turn, feet, scale);
    }
    return canvas.image.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace troupe
