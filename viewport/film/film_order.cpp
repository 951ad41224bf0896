#include "viewport/film/film_order.h"

#include <QDataStream>

namespace troupe {
namespace {

void forEachPart(auto& order, const auto& visit) {
    std::apply([&](auto&... parts) { (visit(parts), ...); },
               std::tie(order.viewpoint.kind, order.viewpoint.name, order.viewpoint.level, order.viewpoint.rig,
                        order.size, order.times, order.burnIn, order.output, order.firstFrame, order.keepsOtherFrames));
}

} // namespace

QDataStream& operator<<(QDataStream& stream, const FilmOrder& order) {
    forEachPart(order, [&]<typename Part>(const Part& part) {
        if constexpr (std::is_trivially_copyable_v<Part>) {
            stream.writeRawData(reinterpret_cast<const char*>(&part), sizeof part);
        } else {
            stream << part;
        }
    });
    return stream;
}

QDataStream& operator>>(QDataStream& stream, FilmOrder& order) {
    forEachPart(order, [&]<typename Part>(Part& part) {
        if constexpr (std::is_trivially_copyable_v<Part>) {
            stream.readRawData(reinterpret_cast<char*>(&part), sizeof part);
        } else {
            stream >> part;
        }
    });
    return stream;
}

} // namespace troupe
