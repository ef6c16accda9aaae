#include "game/sockets/interfaces.hpp"

#include <cstring>

#include <asio/ip/udp.hpp>

#ifdef _WIN32
#include <iphlpapi.h>
#else
#include <ifaddrs.h>
#include <net/if.h>
#endif

namespace battleship {
namespace {

void addIfInternet(const sockaddr* raw, unsigned index, std::vector<LocalAddress>& all) {
    if (raw == nullptr || (raw->sa_family != AF_INET && raw->sa_family != AF_INET6)) return;
    asio::ip::udp::endpoint endpoint;
    std::memcpy(endpoint.data(), raw,
                raw->sa_family == AF_INET ? sizeof(sockaddr_in) : sizeof(sockaddr_in6));
    if (!endpoint.address().is_loopback()) all.push_back({endpoint.address(), index});
}

}  // namespace

#ifdef _WIN32

std::vector<LocalAddress> localAddresses() {
    std::vector<LocalAddress> all;
    std::vector<IP_ADAPTER_ADDRESSES> adapters(256);
    ULONG bytes = static_cast<ULONG>(adapters.size() * sizeof adapters.front());
    if (GetAdaptersAddresses(AF_UNSPEC, 0, nullptr, adapters.data(), &bytes) != NO_ERROR)
        return all;
    for (auto* adapter = adapters.data(); adapter != nullptr; adapter = adapter->Next) {
        if (adapter->OperStatus != IfOperStatusUp) continue;
        for (auto* each = adapter->FirstUnicastAddress; each != nullptr; each = each->Next)
            addIfInternet(each->Address.lpSockaddr, adapter->Ipv6IfIndex, all);
    }
    return all;
}

#else

std::vector<LocalAddress> localAddresses() {
    std::vector<LocalAddress> all;
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0) return all;
    for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
        if ((each->ifa_flags & IFF_RUNNING) != 0)
            addIfInternet(each->ifa_addr, if_nametoindex(each->ifa_name), all);
    }
    freeifaddrs(first);
    return all;
}

#endif

}  // namespace battleship
