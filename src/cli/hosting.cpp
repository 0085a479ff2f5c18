#include "cli/hosting.hpp"

#include <utility>

#include "cli/system.hpp"
#include "frontend/clock.hpp"
#include "ipc/web_socket.hpp"
#include "store/files.hpp"

namespace serpiente {
namespace {

constexpr const char* page_without_game = R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Serpiente</title>
<h1>Serpiente</h1>
<p>This host has not built the game for browsers. It can do that with
<code>packaging/build web</code>, and then open the room again.
<p>Meanwhile, <code>serpiente join</code> and this page's address will get you in.
)";

/// The site asks for `rooms.txt`, to learn whether to offer Host.
SiteFiles with_offer_of_rooms(SiteFiles site, bool offered) {
    site["rooms.txt"] = offered ? "yes\n" : "no\n";
    return site;
}

/// Without `--listen`, a room is on the local network, and on another port if the usual is taken.
Hosting host_on_this_machine(const Arguments& arguments, const std::string& room) {
    const SiteFiles site = find_site(arguments);
    ListenAddress address = arguments.listen.value_or(ListenAddress{"", usual_port});
    if (address.host.empty()) address.host = local_network_address().value_or("127.0.0.1");

    std::shared_ptr<RunningServer> server;
    const auto listen = [&] { server = std::make_shared<RunningServer>(address, site, room); };
    if (arguments.listen || !succeeds(listen)) {
        if (!arguments.listen) address.port = 0;
        listen();
    }
    const std::string& host = address.host;
    const bool is_loopback = host.starts_with("127.") || host == "::1" || host == "localhost";
    return {server->address(), server, is_loopback, has_game(site)};
}

}  // namespace

SiteFiles find_site(const Arguments& arguments) {
    if (!arguments.site.empty()) return read_site(arguments.site);
    const Path program = os::program_folder();
    // These are where the Windows package, an installation and a checkout have it.
    for (const char* place : {"site", "../share/serpiente/site", "../../dist/web"}) {
        const Path folder = program / place;
        if (!program.empty() && path_exists(folder / "serpiente.wasm")) return read_site(folder);
    }
    return {{"index.html", page_without_game}};
}

RunningServer::RunningServer(const ListenAddress& address, SiteFiles site,
                             const std::string& only_room)
    : rooms_({utc_now}, only_room),
      server_(address, with_offer_of_rooms(std::move(site), only_room.empty()), rooms_),
      running_(std::async(std::launch::async, &WebServer::run, &server_)) {}

RunningServer::~RunningServer() { server_.stop(); }

void RunningServer::check() {
    if (running_.wait_for(200ms) == std::future_status::ready) running_.get();
}

Network socket_network(const Arguments& arguments) {
    const auto connect = [](const std::string& site, std::function<void()> wake) {
        return open_web_socket(parse_web_address(site), std::move(wake));
    };
    return {.connect = connect,
            .can_host = [] { return true; },
            .host = std::bind_front(host_on_this_machine, arguments)};
}

}  // namespace serpiente
