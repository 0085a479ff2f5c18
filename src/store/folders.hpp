#pragma once

#include "store/files.hpp"

namespace serpiente {

/// Where one user's files live. None of these need exist.
struct Folders {
    Path config;
    Path data;
    std::vector<Path> shared;  ///< Where the system's programs keep their data.
    Path home;                 ///< Empty on systems where no other game keeps levels in it.

    /// The folders that the environment names, or the platform's usual ones.
    static Folders of_user();

    [[nodiscard]] Path settings() const { return config / "settings.toml"; }
    [[nodiscard]] Path games() const { return data / "games"; }
    [[nodiscard]] Path unfinished() const { return games() / "unfinished"; }
    [[nodiscard]] Path index() const { return data / "games.index"; }
    [[nodiscard]] Path unfinished_index() const { return data / "unfinished.index"; }
    [[nodiscard]] Path last_room() const { return data / "last-room"; }
    [[nodiscard]] Path mazes() const { return data / "mazes"; }
    [[nodiscard]] Path drafts() const { return data / "drafts"; }
    [[nodiscard]] Path themes() const { return data / "themes"; }
};

/// An environment variable's value; empty if it is not set.
std::string environment(const char* name);

/// The locale that the environment asks messages to be in; empty if it names none.
std::string environment_locale();

}  // namespace serpiente
