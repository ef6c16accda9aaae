#include <doctest/doctest.h>

#include "engine/io/json/json_writing.hpp"
#include "engine/rules/islands.hpp"
#include "tests/support/machine.hpp"

namespace battleship {
namespace {

tl::expected<Record, StoredFault> loadEdited(const std::string& name,
                                             const std::function<void(Json&)>& edit) {
    Json record = Json::parse(fixture(name));
    edit(record);
    const ScratchFolder folder;
    folder.write("match.json", record.dump());
    return loadRecord(folder.path() / "match.json");
}

TEST_CASE(
    "a stored match between two machines opens whole, and its digests and islands never move") {
    const ScratchFolder folder;
    for (const std::string name : {"match-4-network.json", "match-4-sitting.json"}) {
        const Record record = loadRecord(fixturePath(name)).value();
        CHECK(record.proof->isVerified() != record.sitting.has_value());
        const SharedRules& rules = record.setup.rules;
        CHECK(*withIslandsDrawn(withIslandsUndrawn(rules), record.setup.seed) == *rules);
        REQUIRE(saveRecord(folder.path() / name, record));
        CHECK(contentsOf(folder.path() / name) == fixture(name));
    }
}

TEST_CASE("a record whose keys have been sorted is still verified") {
    const auto sortKeys = [](Json& record) {
        record = Json::parse(nlohmann::json::parse(record.dump()).dump());
    };
    CHECK(loadEdited("match-4-network.json", sortKeys).value().proof->isVerified());
}

TEST_CASE("a record that has been edited is refused, or is no longer verified") {
    const std::string zeros = toHex(Digest{});
    for (const auto& edit : std::vector<std::function<void(Json&)>>{
             [&](Json& record) { record["proof"]["blue"]["commitment"] = zeros; },
             [&](Json& record) { record["proof"]["red"]["salt"] = zeros; },
             [&](Json& record) { record["proof"]["red"]["draw"] = zeros; },
             [](Json& record) { record["proof"]["blue"].erase("salt"); },
             [](Json& record) { record["proof"]["match"] = 2; },
             [](Json& record) { record.erase("proof"); },
             [](Json& record) { record["seed"] = "1"; },
             [](Json& record) { record["rules"]["supply"]["most"] = 11; },
             [](Json& record) { record["chart"].erase(0); },
             [](Json& record) { record["blue"]["fleet"] = record["red"]["fleet"]; },
             [](Json& record) { record["log"].erase(record["log"].size() - 1); }}) {
        const auto record = loadEdited("match-4-network.json", edit);
        CHECK_FALSE((record && record->proof->isVerified()));
    }
}

TEST_CASE("a save that lacks any part of its sitting is refused, rather than resumed wrongly") {
    for (const std::string path :
         {"/sitting", "/sitting/secret_key", "/sitting/endpoints", "/proof/sitting",
          "/proof/blue/salt", "/proof/blue/draw", "/proof/blue/commitment", "/proof/red/pledge",
          "/proof/red/commitment", "/red/remote"}) {
        const Json::json_pointer part(path);
        CHECK_MESSAGE(
            !loadEdited("match-4-sitting.json",
                        [&](Json& record) { record[part.parent_pointer()].erase(part.back()); }),
            path);
    }
}

}  // namespace
}  // namespace battleship
