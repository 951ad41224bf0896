#include "editors/settings/own_unit.h"

#include "core/authoring/typed_values.h"

#include <QRegularExpression>

#include <cmath>

namespace troupe {

OwnUnit OwnUnit::of(const SettingControl& setting) {
    static const QRegularExpression numberAndUnit(R"(^(-?[0-9.]+)( ?[%a-zA-Z][a-zA-Z/^*0-9]*)?$)");
    const auto* quantity = std::get_if<Quantity>(&setting.value);
    if (quantity == nullptr) {
        return {};
    }
    if (SettingClock::of(setting)) {
        return {" min", 60};
    }
    const QRegularExpressionMatch spelled = numberAndUnit.match(QString::fromStdString(setting.text));
    if (const double number = spelled.captured(1).toDouble(); number != 0 && quantity->value != 0) {
        return {spelled.captured(2).toStdString(), quantity->value / number};
    }
    if (setting.text.ends_with('%')) {
        return {"%", 0.01};
    }
    const std::string base = formatUnit(quantity->dimension);
    return {base.empty() ? "" : " " + base, std::pow(fromDegrees(1).value, quantity->dimension.angle)};
}

std::string OwnUnit::spell(double number) const {
    constexpr int kDecimals = 9;
    return formatNumber(number, kDecimals) + name;
}

std::string OwnUnit::complete(const std::string& typed) const {
    const std::string text = authoring::withDecimalPoints(QString::fromStdString(typed).trimmed().toStdString());
    const bool isBare = !text.empty() && text.find_first_not_of("-0123456789.") == std::string::npos &&
                        text.find("..") == std::string::npos;
    return isBare ? text + name : text;
}

} // namespace troupe
