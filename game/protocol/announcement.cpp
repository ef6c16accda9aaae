#include "game/protocol/announcement.hpp"

#include "engine/io/json/json_writing.hpp"
#include "engine/io/stored/settings.hpp"

namespace battleship {

std::string announcementText(const Announcement& announcement) {
    return compactJson({{"battleship", toHex(announcement.hostKey)},
                        {"port", announcement.port},
                        {"name", announcement.name},
                        {"rules", announcement.rulesName}});
}

std::optional<Announcement> readAnnouncement(const std::string& text) {
    constexpr int longestRulesName = 40;
    Announcement announcement;
    int port = 0;
    const auto read = [&](ObjectReader& entry) {
        entry.readBytes("battleship", announcement.hostKey);
        entry.readNumber("port", port, {1, UINT16_MAX});
        entry.readAnyText("name", announcement.name, longestNetworkName);
        entry.readAnyText("rules", announcement.rulesName, longestRulesName);
        entry.ignoreTheRest();
    };
    if (ObjectReader::readDocument(text, "announcement", read, {}).count() > 0 || port == 0)
        return std::nullopt;
    announcement.port = static_cast<std::uint16_t>(port);
    return announcement;
}

}  // namespace battleship
