#pragma once

#include "support/driver.hpp"
#include "support/simulated_room.hpp"

namespace serpiente {

/// Joins a Driver's app to a simulated host, on which other players can then be added.
struct SimulatedHosting {
    static constexpr const char* site = "http://192.168.100.200:7373";

    /// This must outlive the app that is given the result.
    Network network() {
        return {.connect = [this](const auto&, const auto&) { return room.network.connect(line); },
                .can_host = [] { return true; },
                .host =
                    [this](const std::string& name) {
                        room_name = name;
                        const auto server = std::make_shared<int>();
                        listening = server;
                        return Hosting{site, server};
                    }};
    }

    /// Lets time pass for the app and for the host alike.
    void wait(Driver& player, Duration length) {
        for (; length > 0s; length -= 10ms) {
            room.wait(10ms);
            player.skip(10ms);
        }
    }

    /// Waits no more than five minutes.
    void wait_until(Driver& player, const std::function<bool()>& has_happened) {
        for (int tries = 0; tries < 6000 && !has_happened(); ++tries) wait(player, 50ms);
    }

    /// Clicks an item, and waits for the host's answer.
    void click(Driver& player, std::string_view label) {
        wait(player, App::double_click_time);
        player.click(label);
        wait(player, 300ms);
    }

    SimulatedPlayer& add_guest(Driver& player, const std::string& name) {
        SimulatedPlayer& guest = room.add(name, {}, room_name);
        wait(player, 100ms);
        return guest;
    }

    Line line{.delay = 20ms};
    SimulatedRoom room;
    std::string room_name = "room";
    std::weak_ptr<void> listening;
};

}  // namespace serpiente
