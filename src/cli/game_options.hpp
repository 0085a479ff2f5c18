#pragma once

#include <CLI/App.hpp>
#include <optional>
#include <string>
#include <vector>

#include "cli/arguments.hpp"

namespace serpiente {

/// The options that choose a game and its players, for each command that takes some of them.
class GameOptions {
public:
    explicit GameOptions(Arguments& arguments) : arguments_(arguments) {}

    /// The rules, the maze and the seed.
    void add_game(CLI::App& app, const char* rules_summary = "The rule set; classic if not given");
    void add_players(CLI::App& app);
    void add_rivals(CLI::App& app);

    /// `--daily` and `--level`, which each decide the whole game.
    void add_preset_games(CLI::App& app);

    /// The other ways in which `play` can be played.
    void add_modes(CLI::App& play);

    /// `name` is that of the option or positional argument that names the bots.
    CLI::Option* add_bots(CLI::App& app, const char* name, const char* summary,
                          const char* timeout_summary);

    /// Call this once all of a command's options are read. It checks them against each other.
    void finish(const CLI::App& command);

private:
    void read_original(const CLI::App& play);
    void read_size(const CLI::App& command);
    void read_bots(const CLI::App& command);
    void read_seats(const CLI::App& join);
    void check_snakes() const;

    Arguments& arguments_;
    std::optional<std::string> size_;
    std::optional<std::size_t> difficulty_;
    std::vector<std::string> bots_;
};

}  // namespace serpiente
