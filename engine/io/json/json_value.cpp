#include "engine/io/json/json_value.hpp"

#include <algorithm>
#include <set>
#include <sstream>
#include <string_view>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "engine/io/text.hpp"

namespace battleship {
namespace {

using Json = nlohmann::json;

/// Builds the document from the parser's events, in linear time. It notes what the parser would let
/// pass, and stops it at the limits.
class Parser final : public Json::json_sax_t {
public:
    Parser(const std::string& text, FileFaults& faults, const JsonLimits& limits)
        : text_(text), input_(text), faults_(faults), limits_(limits) {}

    std::optional<JsonValue> parse() {
        const bool parsed = Json::sax_parse(input_, this, Json::input_format_t::json,
                                            /*strict=*/true, /*ignore_comments=*/true);
        if (!parsed) return std::nullopt;
        return std::move(document_);
    }

    bool null() override { return add({}); }
    bool boolean(bool flag) override { return add(json(flag)); }
    bool number_integer(number_integer_t number) override { return add(json(number)); }
    bool number_unsigned(number_unsigned_t number) override { return add(json(number)); }
    bool number_float(double number, const std::string& /*written*/) override {
        return add(json(number));
    }
    bool string(std::string& text) override { return add(json(text)); }
    bool binary(binary_t& /*bytes*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open({JsonValue::Object{}}); }
    bool start_array(std::size_t /*size*/) override { return open({JsonValue::List{}}); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(std::string& name) override {
        Container& object = open_.back();
        if (!object.keys.insert(name).second)
            faults_.addAtEndOf(textSoFar(),
                               inQuotes(name) + " is repeated; expected each key once");
        object.nextKey = name;
        return true;
    }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const Json::exception& error) override {
        return stop(
            fmt::format("{} at {}: {}", notValidJson, inQuotes(lineSoFar()), causeOf(error)));
    }

private:
    struct Container {
        JsonValue value;
        std::set<std::string> keys{};
        std::string nextKey{};
    };

    bool open(JsonValue empty) {
        if (std::ssize(open_) > limits_.nesting)
            return stop(
                fmt::format("nested too deeply; expected at most {} levels", limits_.nesting));
        open_.push_back({std::move(empty)});
        return true;
    }

    bool close() {
        JsonValue whole = std::move(open_.back().value);
        open_.pop_back();
        return add(std::move(whole));
    }

    bool add(JsonValue value) {
        if (++values_ > limits_.values)
            return stop(fmt::format("expected at most {} values", limits_.values));
        if (open_.empty()) {
            document_ = std::move(value);
        } else if (auto* list = std::get_if<JsonValue::List>(&open_.back().value.content)) {
            list->push_back(std::move(value));
        } else {
            std::get<JsonValue::Object>(open_.back().value.content)
                .push_back({open_.back().nextKey, std::move(value)});
        }
        return true;
    }

    bool stop(std::string_view cause) {
        faults_.addAtEndOf(textSoFar(), cause);
        return false;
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
    std::vector<Container> open_;
    JsonValue document_;
};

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
    return Parser(text, faults, limits).parse();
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
