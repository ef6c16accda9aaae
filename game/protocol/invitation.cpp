#include "game/protocol/invitation.hpp"

#include <algorithm>

#include <sodium.h>

#include "engine/text/unicode.hpp"
#include "game/protocol/endpoint_text.hpp"

namespace battleship {
namespace {

constexpr std::string_view directScheme = "battleship://";
constexpr std::string_view brokerScheme = "battleship+mqtt://";

constexpr int alphabet = sodium_base64_VARIANT_URLSAFE_NO_PADDING;
/// The key, the token, and enough of their digest to tell a slip from a stranger.
using Code = Bytes<sizeof(PublicKey) + sizeof(Token) + 3>;
constexpr std::size_t codeLength = sizeof(Code) / 3 * 4;

Code codeOf(const PublicKey& key, const Token& token) {
    Code code{};
    const auto afterKey = std::ranges::copy(key, code.begin()).out;
    const auto check = std::ranges::copy(token, afterKey).out;
    std::copy_n(digestOf(std::string(code.begin(), check)).begin(), code.end() - check, check);
    return code;
}

tl::unexpected<Phrase> cutShort() {
    return failure("the invitation is cut short; copy the whole line");
}

Fallible<Invitation> withCode(Invitation invitation, std::string_view text) {
    if (text.size() < codeLength) return cutShort();
    Code code{};
    const bool decoded = sodium_base642bin(code.data(), code.size(), text.data(), codeLength,
                                           nullptr, nullptr, nullptr, alphabet) == 0;
    PublicKey& key = invitation.hostKey.emplace();
    Token& token = invitation.token.emplace();
    std::copy_n(code.begin(), key.size(), key.begin());
    std::copy_n(code.begin() + key.size(), token.size(), token.begin());
    if (!decoded || code != codeOf(key, token))
        return failure("the invitation is damaged or cut short; copy the whole line again");
    return invitation;
}

Fallible<Invitation> readAfterScheme(Route::Kind kind, std::string_view text) {
    const std::size_t slash = text.find('/');
    if (slash == text.npos) return cutShort();
    Invitation invitation{{kind}};
    for (const std::string& place : wordsOf(text.substr(0, slash), ",")) {
        const auto endpoint = readEndpoint(place);
        if (!endpoint) return failure("the invitation is damaged: {cause}", endpoint.error());
        invitation.route.endpoints.push_back(*endpoint);
    }
    const int most = kind == Route::Kind::Broker ? 1 : Route::mostEndpoints;
    if (invitation.route.endpoints.empty() || std::ssize(invitation.route.endpoints) > most)
        return failure("the invitation is damaged: it has no address, or too many");
    return withCode(invitation, text.substr(slash + 1));
}

/// A message program may wrap a long line, and leave unseen characters where it does.
std::string visibleAsciiOf(std::string_view text) {
    std::string visible(text);
    std::erase_if(visible, [](unsigned char byte) { return byte <= ' ' || byte > '~'; });
    return visible;
}

}  // namespace

std::string invitationText(const Invitation& invitation) {
    std::string text(invitation.route.kind == Route::Kind::Broker ? brokerScheme : directScheme);
    for (const Endpoint& endpoint : invitation.route.endpoints)
        text += endpointText(endpoint) + ',';
    text.back() = '/';
    const Code code = codeOf(invitation.hostKey.value(), invitation.token.value());
    std::array<char, codeLength + 1> digits{};
    return text +
           sodium_bin2base64(digits.data(), digits.size(), code.data(), code.size(), alphabet);
}

Fallible<Invitation> readInvitation(std::string_view text) {
    if (text.size() > longestPastedInvitation)
        return failure("that is far too long to be an invitation");
    const std::string visible = visibleAsciiOf(text);
    // A phone gives the first word of a message a capital.
    const std::string lowered = lowerCase(visible);
    for (const std::string_view scheme : {directScheme, brokerScheme}) {
        const auto kind = scheme == brokerScheme ? Route::Kind::Broker : Route::Kind::Direct;
        if (const std::size_t start = lowered.find(scheme); start != lowered.npos)
            return readAfterScheme(kind, std::string_view(visible).substr(start + scheme.size()));
    }
    const bool isAPiece = !lowered.empty() &&
                          (directScheme.starts_with(lowered) || brokerScheme.starts_with(lowered));
    if (isAPiece || (visible.find('/') != visible.npos && visible.size() > codeLength))
        return cutShort();
    if (const auto endpoint = readEndpoint(text))
        return Invitation{{Route::Kind::Direct, {*endpoint}}};
    return failure(
        "expected an invitation, which begins with \"battleship\", or an address and a port, as in "
        "192.168.1.20:{port}, not {text}",
        usualHostPort, inQuotes(trimmed(text)));
}

}  // namespace battleship
