#include "game/sockets/socket_network.hpp"

#include <thread>

#include "game/sockets/carriers.hpp"
#include "game/sockets/discovery.hpp"

namespace battleship {

std::unique_ptr<Carrier> SocketNetwork::listen(const Route& route, const std::string& room) {
    return route.kind == Route::Kind::Broker
               ? brokerCarrier(route.endpoints.front(), room, Side::Blue)
               : tcpListener(route.endpoints.front());
}

std::unique_ptr<Carrier> SocketNetwork::dial(const Route& route, const std::string& room) {
    return route.kind == Route::Kind::Broker
               ? brokerCarrier(route.endpoints.front(), room, Side::Red)
               : tcpDialler(route.endpoints);
}

std::unique_ptr<Beacon> SocketNetwork::beacon() {
    return multicastBeacon();
}

Fallible<std::unique_ptr<Lookout>> SocketNetwork::lookout() {
    return multicastLookout();
}

void SocketNetwork::rest(Pause pause) {
    std::this_thread::sleep_for(pause);
}

}  // namespace battleship
