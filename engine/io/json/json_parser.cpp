#include "engine/io/json/json_parser.hpp"

#include <algorithm>
#include <set>
#include <sstream>
#include <string_view>

#include <nlohmann/json.hpp>

#include "engine/text/unicode.hpp"

namespace battleship {
namespace {

/// Builds the document from the parser's events. It notes what the parser would let pass, stops it
/// at the limits, and takes linear time where `Json::parse` would search an object for each key.
class Parser final : public Json::json_sax_t {
public:
    Parser(const std::string& text, FileFaults& faults, const JsonLimits& limits)
        : text_(text), input_(text), faults_(faults), limits_(limits) {}

    std::optional<Json> parse() {
        const bool parsed = Json::sax_parse(input_, this, Json::input_format_t::json,
                                            /*strict=*/true, /*ignore_comments=*/true);
        if (!parsed) return std::nullopt;
        return std::move(document_);
    }

    bool null() override { return add(nullptr); }
    bool boolean(bool flag) override { return add(flag); }
    bool number_integer(number_integer_t number) override { return add(number); }
    bool number_unsigned(number_unsigned_t number) override { return add(number); }
    bool number_float(double number, const std::string& /*written*/) override {
        return add(number);
    }
    bool string(std::string& text) override { return add(text); }
    bool binary(binary_t& /*bytes*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(Json::object()); }
    bool start_array(std::size_t /*size*/) override { return open(Json::array()); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(std::string& name) override {
        Container& object = open_.back();
        if (!object.keys.insert(name).second)
            faults_.addAtEndOf(textSoFar(),
                               phrase("{key} is repeated; expected each key once", inQuotes(name)));
        object.members.emplace_back(name, nullptr);
        return true;
    }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const Json::exception& error) override {
        faults_.noteMalformed();
        return stop(
            phrase("not valid JSON at {place}: {cause}", inQuotes(lineSoFar()), causeOf(error)));
    }

private:
    struct Container {
        Json value;
        std::set<std::string> keys{};
        std::vector<std::pair<std::string, Json>> members{};
    };

    bool open(Json empty) {
        if (std::ssize(open_) > limits_.nesting)
            return stop(
                phrase("nested too deeply; expected at most {most} levels", limits_.nesting));
        open_.push_back({std::move(empty)});
        return true;
    }

    bool close() {
        Container whole = std::move(open_.back());
        open_.pop_back();
        if (whole.value.is_array()) return add(std::move(whole.value));
        return add(Json::object_t(std::move_iterator(whole.members.begin()),
                                  std::move_iterator(whole.members.end())));
    }

    bool add(Json value) {
        if (++values_ > limits_.values)
            return stop(phrase("expected at most {most} values", limits_.values));
        if (open_.empty()) {
            document_ = std::move(value);
        } else if (open_.back().value.is_array()) {
            open_.back().value.push_back(std::move(value));
        } else {
            open_.back().members.back().second = std::move(value);
        }
        return true;
    }

    bool stop(const Phrase& cause) {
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
    static Phrase causeOf(const Json::exception& error) {
        if (dynamic_cast<const Json::parse_error*>(&error) == nullptr) {
            return phrase("expected a smaller number");
        }
        std::string cause = error.what();
        cause.erase(0, cause.find(" - ") + 3);
        if (cause == "unexpected '}'; expected string literal" ||
            cause.starts_with("unexpected ']'; expected '['")) {
            return phrase("expected another entry, or no comma before the closing bracket");
        }
        const std::size_t copy = cause.find("; last read");
        if (copy != std::string::npos) cause.erase(copy);
        return cause == "invalid literal"
                   ? phrase("expected a number, true, false or \"quoted text\"")
                   : verbatim(printable(cause));
    }

    std::string_view text_;
    std::istringstream input_;
    FileFaults& faults_;
    JsonLimits limits_;
    int values_ = 0;
    std::vector<Container> open_;
    Json document_;
};

}  // namespace

std::optional<Json> parseJson(const std::string& text, FileFaults& faults,
                              const JsonLimits& limits) {
    return Parser(text, faults, limits).parse();
}

}  // namespace battleship
