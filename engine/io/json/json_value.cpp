#include "engine/io/json/json_value.hpp"

#include <algorithm>
#include <set>
#include <sstream>
#include <stdexcept>
#include <string_view>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "engine/io/text.hpp"

namespace battleship {
namespace {

using Json = nlohmann::ordered_json;
using Event = Json::parse_event_t;

/// Watches the parser for what it would let pass, and stops it before it runs out of stack or time.
class Parser {
public:
    Parser(const std::string& text, FileFaults& faults, const JsonLimits& limits)
        : text_(text), input_(text), faults_(faults), limits_(limits) {}

    std::optional<Json> parse() {
        const auto watcher = [this](int depth, Event event, const Json& parsed) {
            watch(depth, event, parsed);
            return true;
        };
        try {
            return Json::parse(input_, watcher, /*allow_exceptions=*/true,
                               /*ignore_comments=*/true);
        } catch (const Json::exception& error) {
            faults_.addAtEndOf(textSoFar(), fmt::format("{} at {}: {}", notValidJson,
                                                        inQuotes(lineSoFar()), causeOf(error)));
        } catch (const std::length_error& error) {
            faults_.addAtEndOf(textSoFar(), error.what());
        }
        return std::nullopt;
    }

private:
    void watch(int depth, Event event, const Json& parsed) {
        if (depth > limits_.nesting) {
            throw std::length_error(
                fmt::format("nested too deeply; expected at most {} levels", limits_.nesting));
        }
        const bool startsValue =
            event == Event::value || event == Event::object_start || event == Event::array_start;
        if (startsValue && ++values_ > limits_.values) {
            throw std::length_error(fmt::format("expected at most {} values", limits_.values));
        }
        if (event == Event::object_start) keysOfOpenObjects_.emplace_back();
        if (event == Event::object_end) keysOfOpenObjects_.pop_back();
        if (event == Event::key) noteKey(parsed.get<std::string>());
    }

    void noteKey(const std::string& key) {
        if (keysOfOpenObjects_.back().insert(key).second) return;
        faults_.addAtEndOf(textSoFar(), inQuotes(key) + " is repeated; expected each key once");
    }

    /// Leaves out trailing blanks, so that a fault at the end of a line is counted on that line.
    std::string_view textSoFar() const {
        const std::streamoff read = input_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in);
        const std::string_view text = text_.substr(0, read);
        return text.substr(0, text.find_last_not_of(" \t\n") + 1);
    }

    std::string_view lineSoFar() const {
        constexpr std::size_t longestExcerpt = 30;
        const std::string_view text = textSoFar();
        const std::string_view line = trimmed(text.substr(text.rfind('\n') + 1));
        return line.substr(line.size() - std::min(line.size(), longestExcerpt));
    }

    /// The library's message, less its heading and its unbounded copy of the input.
    static std::string causeOf(const Json::exception& error) {
        if (dynamic_cast<const Json::parse_error*>(&error) == nullptr) {
            return "expected a smaller number";
        }
        std::string cause = error.what();
        cause.erase(0, cause.find(" - ") + 3);
        if (cause == "unexpected '}'; expected string literal" ||
            cause.starts_with("unexpected ']'; expected '['")) {
            return "expected another entry, or no comma before the closing bracket";
        }
        const std::size_t copy = cause.find("; last read");
        if (copy == std::string::npos) return cause;
        cause.erase(copy);
        return cause == "invalid literal" ? "expected a number, true, false or \"quoted text\""
                                          : cause;
    }

    std::string_view text_;
    std::istringstream input_;
    FileFaults& faults_;
    JsonLimits limits_;
    int values_ = 0;
    std::vector<std::set<std::string>> keysOfOpenObjects_;
};

JsonValue toValue(const Json& json) {
    if (json.is_boolean()) return {json.get<bool>()};
    if (json.is_number()) return {json.get<double>()};
    if (json.is_string()) return {json.get<std::string>()};
    if (json.is_array()) {
        JsonValue::List list;
        for (const Json& item : json) list.push_back(toValue(item));
        return {std::move(list)};
    }
    if (json.is_object()) {
        JsonValue::Object object;
        for (const auto& item : json.items()) object.push_back({item.key(), toValue(item.value())});
        return {std::move(object)};
    }
    return {};
}

std::string scalarText(const JsonValue& value) {
    const auto* text = value.as<std::string>();
    return text != nullptr ? Json(*text).dump(-1, ' ', false, Json::error_handler_t::replace)
                           : describe(value);
}

std::string textOf(const JsonValue& value, const std::string& newLine) {
    const auto* list = value.as<JsonValue::List>();
    const auto* object = value.as<JsonValue::Object>();
    if (list == nullptr && object == nullptr) return scalarText(value);

    std::vector<std::string> parts;
    const std::string deeper = newLine + "  ";
    bool innermost = true;
    const auto add = [&](const std::string& label, const JsonValue& item) {
        innermost = innermost && item.as<JsonValue::List>() == nullptr &&
                    item.as<JsonValue::Object>() == nullptr;
        parts.push_back(label + textOf(item, deeper));
    };
    if (list != nullptr) {
        for (const JsonValue& item : *list) add("", item);
    } else {
        for (const JsonValue::Member& member : *object)
            add(scalarText({member.key}) + ": ", member.value);
    }
    const std::string inside =
        innermost ? fmt::format("{}", fmt::join(parts, ", "))
                  : fmt::format("{}{}{}", deeper, fmt::join(parts, "," + deeper), newLine);
    return list != nullptr ? '[' + inside + ']' : '{' + inside + '}';
}

}  // namespace

std::optional<JsonValue> parseJson(const std::string& text, FileFaults& faults,
                                   const JsonLimits& limits) {
    const auto parsed = Parser(text, faults, limits).parse();
    if (!parsed) return std::nullopt;
    return toValue(*parsed);
}

std::string jsonText(const JsonValue& value) {
    return textOf(value, "\n") + '\n';
}

std::string describe(const JsonValue& value) {
    if (const auto* flag = value.as<bool>()) return fmt::format("{}", *flag);
    if (const auto* number = value.as<double>()) return fmt::format("{}", *number);
    if (const auto* text = value.as<std::string>()) return inQuotes(*text);
    if (const auto* list = value.as<JsonValue::List>()) {
        return fmt::format("a list of {}", list->size());
    }
    return value.as<JsonValue::Object>() != nullptr ? "an object" : "null";
}

}  // namespace battleship
