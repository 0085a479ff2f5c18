#pragma once

#include <gmock/gmock.h>

#include <optional>

#include "support/driver.hpp"
#include "support/sandbox.hpp"

namespace serpiente {

/// A new user, with the game open at its title screen.
class AppFixture : public testing::Test {
protected:
    static constexpr Duration step = 130ms;
    static constexpr const char* settings_file = "config/serpiente/settings.toml";

    /// Quits, and starts the game again.
    void restart(Platform platform = {.login = "ana"}) {
        player.emplace(home.folders(), std::move(platform));
    }

    void restart_with_settings(std::string_view text) {
        player.reset();
        home.write(settings_file, text);
        restart();
    }

    /// The recordings in one of the user's folders.
    static std::vector<Path> recordings_in(const Path& folder) {
        std::vector<Path> paths = list_folder(folder);
        std::erase_if(paths, [](const Path& path) { return path.extension() != ".replay"; });
        return paths;
    }

    [[nodiscard]] Path finished_file() const { return recordings_in(home.folders().games()).at(0); }
    [[nodiscard]] Path unfinished_file() const {
        return recordings_in(home.folders().unfinished()).at(0);
    }

    Sandbox home;
    std::optional<Driver> player{std::in_place, home.folders()};
};

}  // namespace serpiente
