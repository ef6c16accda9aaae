#include "engine/io/stored/custom_rules_file.hpp"

#include <algorithm>
#include <memory>
#include <vector>

#include "engine/io/config/config_entries.hpp"
#include "engine/io/config/config_files.hpp"
#include "engine/io/json/json_writing.hpp"
#include "engine/io/stored/stored_file.hpp"
#include "engine/text/unicode.hpp"

namespace battleship {
namespace {

constexpr std::string_view customPrefix = "custom.";
constexpr int mostCustomRules = 24;

using CustomRules = std::vector<Rules>;

std::filesystem::path customRulesFile(const Folders& folders) {
    return fileIn(folders.playerConfig, "custom-rules.json");
}

void readCustomRules(ObjectReader& file, CustomRules& list) {
    file.require("rule_sets", phrase("missing; expected a list of rule sets"));
    file.readObjects("rule_sets", {0, mostCustomRules}, [&](ObjectReader& entry) {
        Rules rules;
        entry.readText("id", rules.id, {1, 40});
        if (!isCustom(rules) || !isUsableId(rules.id.substr(customPrefix.size())) ||
            std::ranges::count(list, rules.id, &Rules::id) > 0)
            entry.addFault("id", phrase("expected one of its own, such as custom.lagoon"));
        rules.name = rules.id;
        readStoredRuleSet(entry, rules);
        list.push_back(rules);
    });
}

/// It is read afresh before each change, since another copy of the game may have written it.
Fallible<CustomRules> storedCustomRules(const Folders& folders) {
    CustomRules list;
    const std::filesystem::path file = customRulesFile(folders);
    if (isAbsent(file)) return list;
    const auto whole = readStored(
        file, [&](ObjectReader& reader, int /*format*/) { readCustomRules(reader, list); });
    if (whole) return list;
    return failure("{fault}. Mend or remove it to use custom rules", whole.error().message);
}

void adopt(Config& config, const CustomRules& list) {
    std::erase_if(config.ruleSets, [](const SharedRules& rules) { return isCustom(*rules); });
    for (const Rules& rules : list) config.ruleSets.push_back(std::make_shared<const Rules>(rules));
}

Fallible<> store(const Folders& folders, Config& config, const CustomRules& list) {
    const auto entryOf = [](const Rules& rules) {
        Json entry{{"id", rules.id}};
        entry.update(toJson(rules));
        return entry;
    };
    return saveStored(customRulesFile(folders), {{"rule_sets", jsonList(list, entryOf)}}).map([&] {
        adopt(config, list);
    });
}

std::string freshIdFor(const std::string& name, const CustomRules& list) {
    constexpr std::size_t longestStem = 20;
    std::string stem;
    for (const std::string& word : wordsOf(lowerCase(name), " -")) {
        if (isUsableId(word)) stem += (stem.empty() ? "" : "-") + word;
    }
    const std::string plain =
        std::string(customPrefix) + (stem.empty() ? "rules" : stem.substr(0, longestStem));
    std::string id = plain;
    for (int number = 2; std::ranges::count(list, id, &Rules::id) > 0; ++number)
        id = plain + '-' + std::to_string(number);
    return id;
}

}  // namespace

bool isCustom(const Rules& rules) {
    return rules.id.starts_with(customPrefix);
}

Fallible<> loadCustomRules(const Folders& folders, Config& config) {
    return storedCustomRules(folders).map([&](const CustomRules& list) { adopt(config, list); });
}

Fallible<std::string> keepCustomRules(const Folders& folders, Config& config, Rules rules) {
    auto list = storedCustomRules(folders);
    if (!list) return tl::unexpected(list.error());
    if (rules.id.empty()) rules.id = freshIdFor(rules.name, *list);
    if (const auto known = std::ranges::find(*list, rules.id, &Rules::id); known != list->end()) {
        *known = rules;
    } else if (std::ssize(*list) < mostCustomRules) {
        list->push_back(rules);
    } else {
        return failure("there is room for {most} custom rule sets; delete one first",
                       mostCustomRules);
    }
    return store(folders, config, *list).map([&] { return rules.id; });
}

Fallible<> deleteCustomRules(const Folders& folders, Config& config, std::string_view id) {
    return storedCustomRules(folders).and_then([&](CustomRules list) {
        std::erase_if(list, [&](const Rules& rules) { return rules.id == id; });
        return store(folders, config, list);
    });
}

}  // namespace battleship
