#include "editors/stage/typed_measure.h"

#include "core/authoring/snippet.h"
#include "core/authoring/stage/stage_numbers.h"

#include <QLocale>
#include <QRegularExpression>

namespace troupe {
namespace {

/// As far as the language lets coordinates go.
constexpr double kLongest = 1e8;

std::optional<double> readNumber(QString typed, Dimension dimension) {
    typed = typed.replace(',', '.').remove(u'°').trimmed();
    const double sign = typed.startsWith('-') ? -1 : 1;
    typed.remove(0, sign < 0 ? 1 : 0);
    const authoring::Snippet snippet(authoring::Kind::Number,
                                     (typed.startsWith('.') ? "0" + typed : typed).toStdString());
    const Node* node = snippet.root();
    if (node == nullptr || node->kind != NodeKind::Number || node->quantity.value > kLongest) {
        return std::nullopt;
    }
    if (node->quantity.dimension == kAngle && dimension == kAngle) {
        return sign * toDegrees({node->quantity.value});
    }
    const bool fits = node->quantity.dimension == Dimension{} || node->quantity.dimension == dimension;
    return fits ? std::optional(sign * node->quantity.value) : std::nullopt;
}

} // namespace

Point TypedMeasure::end(Point from, Point towards) const {
    const Point way = towards - from;
    switch (form) {
    case Form::Length: return from + (length(way) == 0 ? Point{first, 0} : way / length(way) * first);
    case Form::LengthAndAngle: return from + direction(fromDegrees(second)) * first;
    case Form::Size: return from + Point{way.x < 0 ? -first : first, way.y < 0 ? -second : second};
    case Form::Spot: break;
    }
    return {first, second};
}

std::optional<Metres> readLength(const QString& typed) {
    const std::optional<double> number = readNumber(typed, kLength);
    return number ? std::optional(Metres{*number}) : std::nullopt;
}

std::optional<TypedMeasure> readMeasure(const QString& typed) {
    using Form = TypedMeasure::Form;
    static const QRegularExpression kJoint(QStringLiteral("[xX×*;@<]"));
    const qsizetype joint = typed.indexOf(kJoint);
    const std::optional<double> first = readNumber(typed.left(joint), kLength);
    if (!first || joint < 0) {
        return first ? std::optional(TypedMeasure{Form::Length, *first}) : std::nullopt;
    }
    const Form form = typed[joint] == ';'                           ? Form::Spot
                      : QStringLiteral("@<").contains(typed[joint]) ? Form::LengthAndAngle
                                                                    : Form::Size;
    const std::optional<double> second =
        readNumber(typed.mid(joint + 1), form == Form::LengthAndAngle ? kAngle : kLength);
    return second ? std::optional(TypedMeasure{form, *first, *second}) : std::nullopt;
}

QString wordLength(double metres) {
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    const double rounded = std::round(metres * 100) / 100;
    return locale.toString(rounded == 0 ? 0 : rounded, 'f', QLocale::FloatingPointShortest) + " m";
}

} // namespace troupe
