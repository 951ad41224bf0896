#include "core/take/json_codec.h"

#include "core/take/json_numbers.h"
#include "core/take/record_fields.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace troupe {
namespace {

using Json = nlohmann::json;

/// Far deeper than any layout or reason, and far less than would overflow the stack.
constexpr int kDeepestNesting = 200;

template <typename Value>
concept Plain = std::integral<Value> || std::same_as<Value, std::string>;

template <typename Value>
concept Named = requires { namesOf(Value{}); };

template <typename Value>
Value required(std::optional<Value> value) {
    if (!value) {
        throw std::invalid_argument("not a known spelling");
    }
    return *value;
}

// As members, the overloads can call each other whatever their order.
struct Writer {
    Json* object;

    Writer operator()(const char* name, const auto& value) const {
        (*object)[name] = write(value);
        return *this;
    }

    static Json write(const Plain auto& value) { return value; }
    static Json write(const Named auto& value) { return std::string(nameOf(value)); }
    /// JSON has no numbers for these, so they become "inf" and "nan".
    static Json write(double number) { return std::isfinite(number) ? Json(number) : Json(std::to_string(number)); }
    static Json write(Level level) { return static_cast<int>(level); }
    static Json write(Colour colour) { return formatColour(colour); }
    static Json write(const std::optional<Colour>& colour) { return colour ? write(*colour) : Json(); }
    static Json write(ModelId id) { return id.valid() ? Json(id.index()) : Json(); }
    static Json write(Metres length) { return write(length.value); }
    static Json write(Ticks time) { return time.value; }
    static Json write(MetresPerSecond speed) { return write(speed.value); }
    static Json write(Radians angle) { return write(angle.value); }
    static Json write(const std::array<Radians, 3>& turn) { return write(std::vector(turn.begin(), turn.end())); }

    static Json write(const Argument& argument) {
        return std::visit([](const auto& value) { return write(value); }, argument);
    }

    template <typename Element>
    static Json write(const std::vector<Element>& elements) {
        Json array = Json::array();
        for (const Element& element : elements) {
            array.push_back(write(element));
        }
        return array;
    }

    template <typename Record>
    static Json write(const Record& record) {
        Json json = Json::object();
        listFields(record, Writer{&json});
        return json;
    }
};

struct Reader {
    const Json* object;

    Reader operator()(const char* name, auto& value) const {
        if (const auto found = object->find(name); found != object->end() && !found->is_null()) {
            read(*found, value);
        }
        return *this;
    }

    static void read(const Json& json, std::string& text) { json.get_to(text); }
    static void read(const Json& json, bool& truth) { json.get_to(truth); }

    template <std::integral Number>
    static void read(const Json& json, Number& number) {
        number = wholeNumberIn<Number>(json);
    }

    static void read(const Json& json, Level& level) { level = Level{wholeNumberIn<std::int16_t>(json)}; }
    static void read(const Json& json, Colour& colour) { colour = required(parseColour(json.get<std::string>())); }
    static void read(const Json& json, std::optional<Colour>& colour) { read(json, colour.emplace()); }
    static void read(const Json& json, ModelId& id) { id = ModelId(wholeNumberIn<std::size_t>(json)); }
    static void read(const Json& json, Metres& length) { read(json, length.value); }
    static void read(const Json& json, Ticks& time) {
        time = std::clamp(Ticks{wholeNumberIn<std::int64_t>(json)}, -kNever, kNever);
    }
    static void read(const Json& json, MetresPerSecond& speed) { read(json, speed.value); }
    static void read(const Json& json, Radians& angle) { read(json, angle.value); }

    static void read(const Json& json, double& number) {
        number = json.is_string() ? std::stod(json.get<std::string>()) : json.get<double>();
    }

    template <Named Enum>
    static void read(const Json& json, Enum& value) {
        value = required(enumNamed<Enum>(json.get<std::string>()));
    }

    static void read(const Json& json, std::array<Radians, 3>& turn) {
        for (std::size_t axis = 0; axis < turn.size(); ++axis) {
            read(json.at(axis), turn[axis]);
        }
    }

    static void read(const Json& json, Argument& argument) {
        if (json.is_string()) {
            read(json, argument.emplace<std::string>());
        } else if (json.is_number()) {
            read(json, argument.emplace<std::int64_t>());
        } else if (json.is_array()) {
            read(json, argument.emplace<Messages>());
        } else if (json.contains("x")) {
            read(json, argument.emplace<Point>());
        } else {
            read(json, argument.emplace<Quantity>());
        }
    }

    template <typename Element>
    static void read(const Json& json, std::vector<Element>& elements) {
        for (const Json& element : json.get_ref<const Json::array_t&>()) {
            read(element, elements.emplace_back());
        }
    }

    template <typename Record>
    static void read(const Json& json, Record& record) {
        listFields(record, Reader{&json});
    }
};

bool nestsTooDeeply(const Json& json, int depth) {
    return json.is_structured() &&
           (depth > kDeepestNesting ||
            std::any_of(json.begin(), json.end(), [&](const Json& each) { return nestsTooDeeply(each, depth + 1); }));
}

} // namespace

template <typename Value>
std::string toJson(const Value& value) {
    return Writer::write(value).dump(-1, ' ', false, Json::error_handler_t::replace);
}

template <typename Value>
std::optional<Value> fromJson(std::string_view text) {
    Value value;
    // By far the most common text, which is worth sparing the parser when a take has many actors.
    if (text == "[]") {
        return value;
    }
    try {
        const Json json = Json::parse(text);
        if (nestsTooDeeply(json, 0)) {
            return std::nullopt;
        }
        Reader::read(json, value);
    } catch (const Json::exception&) {
        return std::nullopt;
    } catch (const std::logic_error&) {
        return std::nullopt;
    }
    return value;
}

template std::string toJson(const Layout&);
template std::string toJson(const std::vector<Argument>&);
template std::string toJson(const Messages&);
template std::string toJson(const std::vector<DomainRecord>&);
template std::string toJson(const std::vector<Alternative>&);
template std::string toJson(const std::vector<ConsideredNode>&);
template std::string toJson(const std::vector<ConsideredOption>&);
template std::string toJson(const std::vector<std::string>&);
template std::optional<Layout> fromJson(std::string_view);
template std::optional<std::vector<Argument>> fromJson(std::string_view);
template std::optional<Messages> fromJson(std::string_view);
template std::optional<std::vector<DomainRecord>> fromJson(std::string_view);
template std::optional<std::vector<Alternative>> fromJson(std::string_view);
template std::optional<std::vector<ConsideredNode>> fromJson(std::string_view);
template std::optional<std::vector<ConsideredOption>> fromJson(std::string_view);
template std::optional<std::vector<std::string>> fromJson(std::string_view);

} // namespace troupe
