#include "game/protocol/secure_channel.hpp"

#include <algorithm>
#include <utility>

#include <sodium.h>

#include "game/protocol/keys.hpp"

namespace battleship {
namespace {

using StreamState = crypto_secretstream_xchacha20poly1305_state;
constexpr std::size_t headerSize = crypto_secretstream_xchacha20poly1305_HEADERBYTES;
constexpr std::size_t sealSize = crypto_secretstream_xchacha20poly1305_ABYTES;

constexpr std::string_view greetingMark = "\xBA\x77\x1E\x5B";
constexpr std::size_t keyOffset = greetingMark.size() + 1;
constexpr std::size_t greetingSize = keyOffset + sizeof(PublicKey) + sizeof(Secret);

unsigned char* bytesOf(std::string& text) {
    return reinterpret_cast<unsigned char*>(text.data());
}

const unsigned char* bytesOf(std::string_view text) {
    return reinterpret_cast<const unsigned char*>(text.data());
}

}  // namespace

struct SecureChannel::Streams {
    Digest greetings{};
    Secret incomingKey{};
    /// It starts with the first frame that opens.
    std::optional<StreamState> incoming{};
    StreamState outgoing{};
    /// It goes before the first frame.
    std::string header = std::string(headerSize, '\0');
};

std::optional<int> versionOfGreeting(std::string_view frame) {
    if (frame.size() < keyOffset || !frame.starts_with(greetingMark)) return std::nullopt;
    return bytesOf(frame)[greetingMark.size()];
}

SecureChannel::SecureChannel(Side own, const Secret& secretKey)
    : own_(own), secretKey_(secretKey), greeting_(greetingMark) {
    greeting_ += static_cast<char>(protocolVersion);
    for (const Bytes<32>& part : {publicKeyOf(secretKey), fresh<Secret>()})
        greeting_.append(part.begin(), part.end());
}

SecureChannel::SecureChannel(SecureChannel&&) noexcept = default;
SecureChannel::~SecureChannel() = default;

std::optional<PublicKey> SecureChannel::takeGreeting(std::string_view frame) {
    if (versionOfGreeting(frame) != protocolVersion || frame.size() != greetingSize)
        return std::nullopt;
    PublicKey theirs{};
    std::copy_n(bytesOf(frame) + keyOffset, theirs.size(), theirs.begin());

    PublicKey ours{};
    Secret secret{};
    Secret outgoingKey{};
    auto streams = std::make_unique<Streams>();
    crypto_kx_seed_keypair(ours.data(), secret.data(), secretKey_.data());
    const bool hosting = own_ == Side::Blue;
    const auto sessionKeys =
        hosting ? crypto_kx_server_session_keys : crypto_kx_client_session_keys;
    if (sessionKeys(streams->incomingKey.data(), outgoingKey.data(), ours.data(), secret.data(),
                    theirs.data()) != 0)
        return std::nullopt;
    crypto_secretstream_xchacha20poly1305_init_push(&streams->outgoing, bytesOf(streams->header),
                                                    outgoingKey.data());
    streams->greetings =
        digestOf(hosting ? greeting_ + std::string(frame) : std::string(frame) + greeting_);
    streams_ = std::move(streams);
    return theirs;
}

std::string SecureChannel::seal(std::string_view message) {
    std::string sealed(message.size() + sealSize, '\0');
    crypto_secretstream_xchacha20poly1305_push(
        &streams_->outgoing, bytesOf(sealed), nullptr, bytesOf(message), message.size(),
        streams_->greetings.data(), streams_->greetings.size(),
        crypto_secretstream_xchacha20poly1305_TAG_MESSAGE);
    return std::exchange(streams_->header, {}) + sealed;
}

std::optional<std::string> SecureChannel::open(std::string_view frame) {
    if (frame.size() < sealSize + (streams_->incoming ? 0 : headerSize)) return std::nullopt;
    StreamState state = streams_->incoming.value_or(StreamState{});
    if (!streams_->incoming) {
        crypto_secretstream_xchacha20poly1305_init_pull(&state, bytesOf(frame),
                                                        streams_->incomingKey.data());
        frame.remove_prefix(headerSize);
    }
    std::string message(frame.size() - sealSize, '\0');
    if (crypto_secretstream_xchacha20poly1305_pull(
            &state, bytesOf(message), nullptr, nullptr, bytesOf(frame), frame.size(),
            streams_->greetings.data(), streams_->greetings.size()) != 0)
        return std::nullopt;
    streams_->incoming = state;
    return message;
}

}  // namespace battleship
