#include "engine/io/json/object_reader.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "engine/io/files/text_file.hpp"
#include "engine/text/unicode.hpp"

namespace battleship {
namespace {

template <typename Number>
bool isWithin(Number number, Range range) {
    return number >= range.low && number <= range.high;
}

std::string itemKey(std::string_view key, std::size_t index) {
    return fmt::format("{}[{}]", key, index);
}

Phrase faultAt(const std::string& path, const Phrase& cause) {
    return path.empty() ? cause : printable(path) + ": " + cause;
}

/// As a fault would mention it: `12`, `"ten"` or `a list of 3`.
Phrase mention(const Json& value) {
    if (value.is_string()) return verbatim(inQuotes(value.get<std::string>()));
    if (value.is_array()) return phrase("a list of {size}", value.size());
    return value.is_object() ? phrase("an object") : verbatim(value.dump());
}

/// Not a number, and so within no range, for any other kind of value.
double numberIn(const Json& value) {
    return value.is_number() ? value.get<double>() : std::nan("");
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

FileFaults ObjectReader::readDocument(const std::string& text, std::string_view name,
                                      const Visit& visit, const JsonLimits& limits) {
    FileFaults faults(name);
    if (const auto document = parseJson(text, faults, limits))
        visitObject(*document, "", faults, visit);
    return faults;
}

void ObjectReader::readFlag(std::string_view key, bool& target) {
    const Json* value = take(key);
    if (value == nullptr) return;
    if (!value->is_boolean())
        return addFault(key, phrase("expected true or false, found {value}", mention(*value)));
    target = value->get<bool>();
}

void ObjectReader::readNumber(std::string_view key, int& target, Range range) {
    const Json* value = take(key);
    if (value == nullptr) return;
    const double number = numberIn(*value);
    if (number != std::floor(number) || !isWithin(number, range))
        return addFault(key, phrase("expected a whole number from {low} to {high}, found {value}",
                                    range.low, range.high, mention(*value)));
    target = static_cast<int>(number);
}

void ObjectReader::readReal(std::string_view key, double& target, double low, double high) {
    const Json* value = take(key);
    if (value == nullptr) return;
    const double number = numberIn(*value);
    if (!(number >= low && number <= high))
        return addFault(key, phrase("expected a number from {low} to {high}, found {value}",
                                    fmt::to_string(low), fmt::to_string(high), mention(*value)));
    target = number;
}

void ObjectReader::readText(std::string_view key, std::string& target, Range length) {
    if (const Json* value = take(key)) target = checkText(key, *value, length).value_or(target);
}

void ObjectReader::readAnyText(std::string_view key, std::string& target, int longest) {
    const Json* value = take(key);
    if (value == nullptr) return;
    if (!value->is_string())
        return addFault(key, phrase("expected text, found {value}", mention(*value)));
    target = printableLine(value->get<std::string>(), longest);
}

void ObjectReader::readBytes(std::string_view key, std::span<unsigned char> target) {
    const Json* value = take(key);
    if (value == nullptr || !value->is_string() || !fromHex(value->get<std::string>(), target))
        addFault(key, phrase("expected {digits} hexadecimal digits in quotes", 2 * target.size()));
}

void ObjectReader::readTexts(std::string_view key, std::vector<std::string>& target, Range count,
                             Range length) {
    const Json* list = takeList(key, count, true);
    if (list == nullptr) return;
    std::vector<std::string> texts;
    for (std::size_t index = 0; index < list->size(); ++index) {
        const auto text = checkText(itemKey(key, index), (*list)[index], length);
        if (text) texts.push_back(*text);
    }
    if (texts.size() == list->size()) target = std::move(texts);
}

void ObjectReader::readObject(std::string_view key, const Visit& visit) {
    if (const Json* value = take(key)) visitObject(*value, pathTo(key), faults_, visit);
}

void ObjectReader::readObjects(std::string_view key, Range count, const Visit& visit) {
    const Json* list = takeList(key, count, false);
    if (list == nullptr) return;
    for (std::size_t index = 0; index < list->size(); ++index) {
        visitObject((*list)[index], pathTo(itemKey(key, index)), faults_, visit);
    }
}

bool ObjectReader::takeNull(std::string_view key) {
    const Json* value = take(key);
    return value != nullptr && value->is_null();
}

std::vector<std::string> ObjectReader::keys() const {
    std::vector<std::string> names;
    for (const auto& member : object_.items()) names.push_back(member.key());
    return names;
}

void ObjectReader::require(std::string_view key, const Phrase& whenMissing) {
    if (!has(key)) addFault(key, whenMissing);
}

void ObjectReader::addFault(std::string_view key, const Phrase& cause) {
    faults_.add(faultAt(pathTo(key), cause));
}

void ObjectReader::refuse(std::string_view key, const Phrase& cause) {
    take(key);
    addFault("", cause);
}

ObjectReader::ObjectReader(const Json& object, std::string path, FileFaults& faults)
    : object_(object), path_(std::move(path)), faults_(faults), faultsBefore_(faults.count()) {
    for (const auto& [key, value] : object.get_ref<const Json::object_t&>())
        values_.emplace(key, &value);
}

void ObjectReader::visitObject(const Json& value, const std::string& path, FileFaults& faults,
                               const Visit& visit) {
    if (!value.is_object())
        return faults.add(
            faultAt(path, phrase("expected an object in { }, found {value}", mention(value))));
    ObjectReader reader(value, path, faults);
    visit(reader);
    reader.reportUnknownKeys();
}

const Json* ObjectReader::take(std::string_view key) {
    knownKeys_.emplace_back(key);
    const auto value = values_.find(key);
    return value == values_.end() ? nullptr : value->second;
}

const Json* ObjectReader::takeList(std::string_view key, Range count, bool ofTexts) {
    const Json* value = take(key);
    if (value == nullptr || (value->is_array() && isWithin(std::ssize(*value), count)))
        return value;
    const auto [low, high] = count;
    addFault(key, ofTexts ? phrase("expected a list of {low} to {high} texts, found {value}", low,
                                   high, mention(*value))
                          : phrase("expected a list of {low} to {high} objects, found {value}", low,
                                   high, mention(*value)));
    return nullptr;
}

std::optional<std::size_t> ObjectReader::findChoice(std::string_view key,
                                                    const std::vector<std::string>& names) {
    const Json* value = take(key);
    if (value == nullptr) return std::nullopt;
    if (const auto* word = value->get_ptr<const std::string*>()) {
        const auto name = std::ranges::find(names, lowerCase(trimmed(*word)));
        if (name != names.end()) return name - names.begin();
    }
    addFault(key,
             phrase("expected {choices}, found {value}", listOfChoices(names), mention(*value)));
    return std::nullopt;
}

std::optional<std::string> ObjectReader::checkText(std::string_view key, const Json& value,
                                                   Range length) {
    const auto* written = value.get_ptr<const std::string*>();
    if (written == nullptr) {
        addFault(key, phrase("expected text of {low} to {high} characters, found {value}",
                             length.low, length.high, mention(value)));
        return std::nullopt;
    }
    const std::u32string whole = decodeUtf8(*written);
    if (std::ranges::any_of(whole, isControl)) {
        addFault(key, phrase("expected one line with no control characters, found {value}",
                             mention(value)));
        return std::nullopt;
    }
    const std::string_view text = trimmed(*written);
    // An accent does not count, even where it is stored apart from its letter.
    const auto characters =
        std::min(std::ssize(decodeUtf8(text)), std::ssize(decodeUtf8(composed(text))));
    if (isWithin(characters, length)) return std::string(text);
    addFault(key, phrase("expected text of {low} to {high} characters, found {length}: {value}",
                         length.low, length.high, characters, mention(value)));
    return std::nullopt;
}

void ObjectReader::reportUnknownKeys() {
    if (pastReading_) return;
    const std::set<std::string_view> known(knownKeys_.begin(), knownKeys_.end());
    for (const std::string& key : keys()) {
        if (known.contains(key)) continue;
        // It is only counted, so the search for a near key is spared.
        if (faults_.full()) return addFault("", {});
        const auto nearest = nearestWord(key, knownKeys_);
        addFault("", nearest ? phrase("unknown key {key}; did you mean {known}?", inQuotes(key),
                                      inQuotes(*nearest))
                             : phrase("unknown key {key}; expected {choices}", inQuotes(key),
                                      listOfChoices(knownKeys_)));
    }
}

std::string ObjectReader::pathTo(std::string_view key) const {
    return fmt::format("{}{}{}", path_, path_.empty() || key.empty() ? "" : ".", key);
}

}  // namespace battleship
