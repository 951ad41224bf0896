#include "viewport/heat/heat_layer.h"

#include "core/stage/flights.h"

#include <QPainter>

namespace troupe {
namespace {

constexpr int kLongestSheet = 2048;
/// Every OpenGL that draws the stage can hold a texture this high.
constexpr int kHighestAtlas = 8192;

struct Landing {
    double distance = std::numeric_limits<double>::infinity();
    Position position;
};

void landOnFlights(const Ray& ray, const Cutaway& stage, Landing& nearest) {
    const Flights flights(stage.layout);
    for (const Tread& tread : flights.all()) {
        const double slope = tread.rise.value / tread.run;
        const double below = tread.footElevation.value + slope * tread.along(inPlan(ray.start)) - ray.start.z;
        const double distance = below / (ray.direction.z - slope * dot(inPlan(ray.direction), tread.ahead));
        if (!stage.shows(tread.lower) || !(distance > 0 && distance < nearest.distance)) {
            continue;
        }
        const Point point = inPlan(ray.at(distance));
        if (const Position position{point, tread.along(point) < tread.toSeam ? tread.lower : tread.upper};
            tread.holds(position)) {
            nearest = {distance, position};
        }
    }
}

/// The ground level goes on for ever unless it is cut away, since roads and land are no grounds.
bool hasFloor(const Layout& layout, Position position) {
    const auto covers = [&](const Ground& ground) {
        return ground.level == position.level && contains(ground.area, position.point);
    };
    return (position.level == Level::Ground || std::ranges::any_of(layout.grounds, covers)) &&
           !contains(openingsIn(layout, position.level), position.point);
}

void landOnFloors(const Ray& ray, const Cutaway& stage, Landing& nearest) {
    for (const Level level : stackedLevels(stage.layout)) {
        const double distance = (stage.layout.elevationOf(level).value - ray.start.z) / ray.direction.z;
        if (stage.shows(level) && distance > 0 && distance < nearest.distance) {
            if (const Position position{inPlan(ray.at(distance)), level}; hasFloor(stage.layout, position)) {
                nearest = {distance, position};
            }
        }
    }
}

} // namespace

HeatLayer::HeatLayer(std::shared_ptr<const HeatMap> shown, const HeatScale& colours, QString time)
    : map(std::move(shown)), scale(colours), when(std::move(time)) {
    const std::vector<Level> levels = map->levels();
    std::vector<HeatPicture> pictures;
    // A clear line lies between the sheets and round them, so that none shows the edge of another.
    QSize size(1, 1);
    for (const Level level : levels) {
        const int longest = std::clamp(kHighestAtlas / static_cast<int>(levels.size()) - 2, 1, kLongestSheet);
        const HeatPicture& picture = pictures.emplace_back(pictureOf(*map, level, scale, longest));
        sheets.push_back({level, picture.covers, QRect(1, size.height(), picture.width, picture.height)});
        size = {std::max(size.width(), picture.width + 2), size.height() + picture.height + 1};
    }
    atlas = QImage(size, QImage::Format_ARGB32_Premultiplied);
    atlas.fill(Qt::transparent);
    QPainter painter(&atlas);
    for (std::size_t index = 0; index < sheets.size(); ++index) {
        const HeatPicture& picture = pictures[index];
        painter.drawImage(sheets[index].pixels.topLeft(),
                          QImage(picture.bytes.data(), picture.width, picture.height, QImage::Format_RGBA8888));
    }
}

Point HeatLayer::placeInAtlas(const Sheet& sheet, Point point) const {
    const double across = (point.x - sheet.covers.low.x) / sheet.covers.size().x;
    const double down = (sheet.covers.high.y - point.y) / sheet.covers.size().y;
    return {(sheet.pixels.x() + across * sheet.pixels.width()) / atlas.width(),
            (sheet.pixels.y() + down * sheet.pixels.height()) / atlas.height()};
}

std::optional<double> HeatLayer::valueAlong(const Ray& ray, const Cutaway& stage) const {
    constexpr double kFarthest = 1e5;
    Landing nearest;
    landOnFlights(ray, stage, nearest);
    landOnFloors(ray, stage, nearest);
    return nearest.distance < kFarthest ? map->valueAt(nearest.position) : std::nullopt;
}

} // namespace troupe
