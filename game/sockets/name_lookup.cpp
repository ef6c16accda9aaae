#include "game/sockets/name_lookup.hpp"

#include <thread>

#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>

#include "engine/text/unicode.hpp"

namespace battleship {
namespace {

NameLookup::Addresses addressesOf(const std::string& host) {
    asio::io_context context;
    asio::error_code error;
    std::vector<asio::ip::address> addresses;
    // By default the system leaves out loopback addresses when it has no others.
    for (const auto& entry : asio::ip::tcp::resolver(context).resolve(
             host, "0", asio::ip::tcp::resolver::numeric_service, error))
        addresses.push_back(entry.endpoint().address());
    if (error)
        return failure("the name {name} was not found: {reason}", inQuotes(host), error.message());
    return addresses;
}

}  // namespace

NameLookup::NameLookup(const std::string& host) {
    std::promise<Addresses> promise;
    result_ = promise.get_future();
    asio::error_code error;
    const auto address = asio::ip::make_address(host, error);
    if (error) {
        std::thread([host, found = std::move(promise)]() mutable {
            found.set_value(addressesOf(host));
        }).detach();
    } else {
        promise.set_value(std::vector{address});
    }
}

std::optional<NameLookup::Addresses> NameLookup::take(Pause patience) {
    if (!result_.valid() || result_.wait_for(patience) != std::future_status::ready)
        return std::nullopt;
    return result_.get();
}

}  // namespace battleship
