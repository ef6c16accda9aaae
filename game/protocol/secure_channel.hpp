#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "engine/proof/bytes.hpp"
#include "engine/rules/side.hpp"

namespace battleship {

inline constexpr int protocolVersion = 1;
inline constexpr std::size_t largestFrame = 64 * 1024;

/// Nothing unless the frame is a greeting. Every version's begins alike.
std::optional<int> versionOfGreeting(std::string_view frame);

/// One connection's encryption: libsodium's key exchange, and then a secret stream each way. Every
/// frame is tied to both greetings, so none from another connection is taken. The host is Blue.
class SecureChannel {
public:
    SecureChannel(Side own, const Secret& secretKey);
    SecureChannel(SecureChannel&&) noexcept;
    ~SecureChannel();

    /// The first frame to send, and the only one that is not sealed.
    const std::string& greeting() const { return greeting_; }
    /// Gives the key that the other side claims. Only its holder can seal or open what follows.
    std::optional<PublicKey> takeGreeting(std::string_view frame);
    bool isGreeted() const { return streams_ != nullptr; }

    std::string seal(std::string_view message);
    /// Nothing, and no change, for a frame that is forged, damaged, repeated or early.
    std::optional<std::string> open(std::string_view frame);

private:
    struct Streams;

    Side own_;
    Secret secretKey_;
    std::string greeting_;
    std::unique_ptr<Streams> streams_;
};

}  // namespace battleship
