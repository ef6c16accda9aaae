#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "engine/proof/bytes.hpp"

namespace battleship {

/// What a host tells everyone on its network, once a second. It holds no token.
struct Announcement {
    std::string name;
    std::string rulesName;
    std::uint16_t port = 0;
    PublicKey hostKey{};

    bool operator==(const Announcement&) const = default;
};

std::string announcementText(const Announcement& announcement);
/// Other keys are let pass, so that a host of another version is listed, and can say that it is.
std::optional<Announcement> readAnnouncement(const std::string& text);

}  // namespace battleship
