#include "engine/io/json/object_reader.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "engine/io/files/text_file.hpp"
#include "engine/io/text.hpp"

namespace battleship {
namespace {

template <typename Number>
bool isWithin(Number number, Range range) {
    return number >= range.low && number <= range.high;
}

std::string itemKey(std::string_view key, std::size_t index) {
    return fmt::format("{}[{}]", key, index);
}

std::string faultAt(const std::string& path, std::string_view cause) {
    return path.empty() ? std::string(cause) : fmt::format("{}: {}", path, cause);
}

}  // namespace

FileFaults ObjectReader::readFile(const std::filesystem::path& file, const Visit& visit,
                                  const JsonLimits& limits) {
    FileFaults faults(file);
    if (const auto text = readTextFile(file, faults, limits.bytes)) {
        if (const auto document = parseJson(*text, faults, limits)) {
            visitObject(*document, "", faults, visit);
        }
    }
    return faults;
}

void ObjectReader::readFlag(std::string_view key, bool& target) {
    const JsonValue* value = take(key);
    if (value == nullptr) return;
    if (const auto* flag = value->as<bool>()) {
        target = *flag;
    } else {
        reportUnexpected(key, "true or false", *value);
    }
}

void ObjectReader::readNumber(std::string_view key, int& target, Range range) {
    const JsonValue* value = take(key);
    if (value == nullptr) return;
    const auto* number = value->as<double>();
    if (number != nullptr && *number == std::floor(*number) && isWithin(*number, range)) {
        target = static_cast<int>(*number);
    } else {
        reportUnexpected(key, fmt::format("a whole number from {} to {}", range.low, range.high),
                         *value);
    }
}

void ObjectReader::readReal(std::string_view key, double& target, double low, double high) {
    const JsonValue* value = take(key);
    if (value == nullptr) return;
    const auto* number = value->as<double>();
    if (number != nullptr && *number >= low && *number <= high) {
        target = *number;
    } else {
        reportUnexpected(key, fmt::format("a number from {} to {}", low, high), *value);
    }
}

void ObjectReader::readText(std::string_view key, std::string& target, Range length) {
    if (const JsonValue* value = take(key))
        target = checkText(key, *value, length).value_or(target);
}

void ObjectReader::readTexts(std::string_view key, std::vector<std::string>& target, Range count,
                             Range length) {
    const JsonValue::List* list = takeList(key, count, "texts");
    if (list == nullptr) return;
    std::vector<std::string> texts;
    for (std::size_t index = 0; index < list->size(); ++index) {
        const auto text = checkText(itemKey(key, index), (*list)[index], length);
        if (text) texts.push_back(*text);
    }
    if (texts.size() == list->size()) target = std::move(texts);
}

void ObjectReader::readObject(std::string_view key, const Visit& visit) {
    if (const JsonValue* value = take(key)) visitObject(*value, pathTo(key), faults_, visit);
}

void ObjectReader::readObjects(std::string_view key, Range count, const Visit& visit) {
    const JsonValue::List* list = takeList(key, count, "objects");
    if (list == nullptr) return;
    for (std::size_t index = 0; index < list->size(); ++index) {
        visitObject((*list)[index], pathTo(itemKey(key, index)), faults_, visit);
    }
}

std::vector<std::string> ObjectReader::keys() const {
    std::vector<std::string> names;
    for (const JsonValue::Member& member : object_) names.push_back(member.key);
    return names;
}

void ObjectReader::require(std::string_view key, std::string_view expected) {
    if (!has(key)) addFault(key, fmt::format("missing; expected {}", expected));
}

void ObjectReader::addFault(std::string_view key, std::string_view cause) {
    faults_.add(faultAt(pathTo(key), cause));
}

void ObjectReader::refuse(std::string_view key, std::string_view cause) {
    take(key);
    addFault("", cause);
}

ObjectReader::ObjectReader(const JsonValue::Object& object, std::string path, FileFaults& faults)
    : object_(object), path_(std::move(path)), faults_(faults), faultsBefore_(faults.count()) {
    for (const JsonValue::Member& member : object) values_.emplace(member.key, &member.value);
}

void ObjectReader::visitObject(const JsonValue& value, const std::string& path, FileFaults& faults,
                               const Visit& visit) {
    const auto* object = value.as<JsonValue::Object>();
    if (object == nullptr) {
        faults.add(faultAt(path, "expected an object in { }, found " + describe(value)));
        return;
    }
    ObjectReader reader(*object, path, faults);
    visit(reader);
    reader.reportUnknownKeys();
}

const JsonValue* ObjectReader::take(std::string_view key) {
    knownKeys_.emplace_back(key);
    const auto value = values_.find(key);
    return value == values_.end() ? nullptr : value->second;
}

const JsonValue::List* ObjectReader::takeList(std::string_view key, Range count,
                                              std::string_view items) {
    const JsonValue* value = take(key);
    if (value == nullptr) return nullptr;
    const auto* list = value->as<JsonValue::List>();
    if (list != nullptr && isWithin(std::ssize(*list), count)) return list;
    reportUnexpected(key, fmt::format("a list of {} to {} {}", count.low, count.high, items),
                     *value);
    return nullptr;
}

std::optional<std::size_t> ObjectReader::findChoice(std::string_view key,
                                                    const std::vector<std::string>& names) {
    const JsonValue* value = take(key);
    if (value == nullptr) return std::nullopt;
    if (const auto* word = value->as<std::string>()) {
        const auto name = std::find(names.begin(), names.end(), lowerCase(trimmed(*word)));
        if (name != names.end()) return name - names.begin();
    }
    reportUnexpected(key, listOfChoices(names), *value);
    return std::nullopt;
}

std::optional<std::string> ObjectReader::checkText(std::string_view key, const JsonValue& value,
                                                   Range length) {
    const std::string expected =
        fmt::format("text of {} to {} characters", length.low, length.high);
    const auto* written = value.as<std::string>();
    if (written == nullptr) {
        reportUnexpected(key, expected, value);
        return std::nullopt;
    }
    const std::u32string whole = decodeUtf8(*written);
    if (std::any_of(whole.begin(), whole.end(), isControl)) {
        reportUnexpected(key, "one line with no control characters", value);
        return std::nullopt;
    }
    const std::string_view text = trimmed(*written);
    // An accent does not count, even where it is stored apart from its letter.
    const auto characters =
        std::min(std::ssize(decodeUtf8(text)), std::ssize(decodeUtf8(composed(text))));
    if (isWithin(characters, length)) return std::string(text);
    addFault(key, fmt::format("expected {}, found {}: {}", expected, characters, describe(value)));
    return std::nullopt;
}

void ObjectReader::reportUnexpected(std::string_view key, std::string_view expected,
                                    const JsonValue& found) {
    addFault(key, fmt::format("expected {}, found {}", expected, describe(found)));
}

void ObjectReader::reportUnknownKeys() {
    if (pastReading_) return;
    const std::set<std::string_view> known(knownKeys_.begin(), knownKeys_.end());
    for (const std::string& key : keys()) {
        if (known.contains(key)) continue;
        if (faults_.full()) return addFault("", "unknown key");
        const auto nearest = nearestWord(key, knownKeys_);
        const std::string advice = nearest ? fmt::format("did you mean {}?", inQuotes(*nearest))
                                           : "expected " + listOfChoices(knownKeys_);
        addFault("", fmt::format("unknown key {}; {}", inQuotes(key), advice));
    }
}

std::string ObjectReader::pathTo(std::string_view key) const {
    return fmt::format("{}{}{}", path_, path_.empty() || key.empty() ? "" : ".", key);
}

}  // namespace battleship
