#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/io/json/json_parser.hpp"
#include "engine/proof/bytes.hpp"

namespace battleship {

/// Both ends are allowed.
struct Range {
    int low = 0;
    int high = 0;
};

/// A value, and the lower-case word that stands for it in a file.
template <typename T>
struct Named {
    std::string name;
    T value;
};

/// Reads one JSON object into typed values, and notes each fault instead of stopping at it. A key
/// that is absent or faulty leaves its target as it was, which is how one file is laid over
/// another. A key that is never asked for is reported as unknown.
class ObjectReader {
public:
    using Visit = std::function<void(ObjectReader&)>;

    /// Hands the file's top-level object to `visit`, and returns the file's faults.
    static FileFaults readFile(const std::filesystem::path& file, const Visit& visit,
                               const JsonLimits& limits = {});
    /// The same for text that came from elsewhere. `name` stands for it in a fault.
    static FileFaults readDocument(const std::string& text, std::string_view name,
                                   const Visit& visit, const JsonLimits& limits);

    void readFlag(std::string_view key, bool& target);
    void readNumber(std::string_view key, int& target, Range range);
    void readReal(std::string_view key, double& target, double low, double high);
    /// Text is one line, with no control characters.
    void readText(std::string_view key, std::string& target, Range length);
    /// For what a stranger wrote: control characters are spelt out, and the rest is cut off.
    void readAnyText(std::string_view key, std::string& target, int longest);
    /// Two hexadecimal digits for each byte. The key is required.
    void readBytes(std::string_view key, std::span<unsigned char> target);
    template <std::size_t size>
    void readBytes(std::string_view key, std::optional<Bytes<size>>& target) {
        if (has(key)) readBytes(key, target.emplace());
    }
    void readTexts(std::string_view key, std::vector<std::string>& target, Range count,
                   Range length);
    void readObject(std::string_view key, const Visit& visit);
    void readObjects(std::string_view key, Range count, const Visit& visit);

    template <typename T>
    void readChoice(std::string_view key, T& target, const std::vector<Named<T>>& choices) {
        std::vector<std::string> names;
        names.reserve(choices.size());
        for (const Named<T>& choice : choices) names.push_back(choice.name);
        if (const auto index = findChoice(key, names)) target = choices[*index].value;
    }

    /// True, and the key counts as read, if its value is null.
    bool takeNull(std::string_view key);

    std::vector<std::string> keys() const;
    bool has(std::string_view key) const { return values_.contains(key); }
    void require(std::string_view key, const Phrase& whenMissing);
    /// An empty key stands for the object itself.
    void addFault(std::string_view key, const Phrase& cause);
    /// Reports the key as faulty, and therefore not as unknown too.
    void refuse(std::string_view key, const Phrase& cause);
    /// For an object that is past reading: its other keys are not reported.
    void ignoreTheRest() { pastReading_ = true; }
    /// True if no fault has been noted in this object so far.
    bool faultless() const { return faults_.count() == faultsBefore_; }

private:
    ObjectReader(const Json& object, std::string path, FileFaults& faults);
    static void visitObject(const Json& value, const std::string& path, FileFaults& faults,
                            const Visit& visit);

    const Json* take(std::string_view key);
    const Json* takeList(std::string_view key, Range count, bool ofTexts);
    std::optional<std::size_t> findChoice(std::string_view key,
                                          const std::vector<std::string>& names);
    std::optional<std::string> checkText(std::string_view key, const Json& value, Range length);

    void reportUnknownKeys();
    std::string pathTo(std::string_view key) const;

    const Json& object_;
    std::map<std::string_view, const Json*> values_;
    /// Such as `pacific.fleet[0]`. Empty at the top level.
    std::string path_;
    FileFaults& faults_;
    std::size_t faultsBefore_;
    std::vector<std::string> knownKeys_;
    bool pastReading_ = false;
};

}  // namespace battleship
