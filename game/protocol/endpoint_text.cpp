#include "game/protocol/endpoint_text.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/text/numbers.hpp"
#include "engine/text/unicode.hpp"

namespace battleship {
namespace {

constexpr std::uint16_t usualBrokerPort = 1883;

Fallible<std::uint16_t> readPort(std::string_view digits, std::uint16_t lowest) {
    const auto port = numberFrom<std::uint16_t>(digits);
    if (port && *port >= lowest) return *port;
    return failure("expected a port from {lowest} to 65535, not {text}", lowest, inQuotes(digits));
}

Fallible<std::string> readHost(std::string_view text) {
    const bool bracketed = text.starts_with('[') && text.ends_with(']');
    const std::string_view host = bracketed ? text.substr(1, text.size() - 2) : text;
    const auto isAllowed = [&](char character) {
        const std::string_view marks = bracketed ? ".-_:%" : ".-_";
        const auto code = static_cast<char32_t>(character);
        return character > 0 &&
               (isLetter(code) || isDigitOrMark(code) || marks.find(character) != marks.npos);
    };
    if (!host.empty() && std::ssize(host) <= Endpoint::longestHost &&
        std::ranges::all_of(host, isAllowed))
        return std::string(host);
    return failure("expected a name or an address, with an IPv6 one in brackets, not {text}",
                   inQuotes(text));
}

bool hasPort(std::string_view text) {
    return text.find(':') != text.npos && !text.ends_with(']');
}

Fallible<Endpoint> readHostAndPort(std::string_view text, std::uint16_t lowestPort) {
    if (!hasPort(text))
        return failure("expected an address and a port, as in 192.168.1.20:{port}, not {text}",
                       usualHostPort, inQuotes(text));
    const std::size_t colon = text.rfind(':');
    return readHost(text.substr(0, colon)).and_then([&](const std::string& host) {
        return readPort(text.substr(colon + 1), lowestPort).map([&](std::uint16_t port) {
            return Endpoint{host, port};
        });
    });
}

}  // namespace

std::string endpointText(const Endpoint& endpoint) {
    const bool isIpv6 = endpoint.host.find(':') != std::string::npos;
    return fmt::format("{}:{}", isIpv6 ? '[' + endpoint.host + ']' : endpoint.host, endpoint.port);
}

Fallible<Endpoint> readEndpoint(std::string_view text) {
    return readHostAndPort(trimmed(text), 1);
}

Fallible<Endpoint> readBroker(std::string_view text) {
    constexpr std::string_view scheme = "mqtt://";
    text = trimmed(text);
    if (text.starts_with(scheme)) text.remove_prefix(scheme.size());
    if (text.ends_with('/')) text.remove_suffix(1);
    if (hasPort(text)) return readEndpoint(text);
    return readHost(text).map([](const std::string& host) {
        return Endpoint{host, usualBrokerPort};
    });
}

Fallible<Endpoint> readListeningPlace(std::string_view text) {
    text = trimmed(text);
    if (hasPort(text)) return readHostAndPort(text, 0);
    return readPort(text, 0).map([](std::uint16_t port) { return Endpoint{"", port}; });
}

}  // namespace battleship
