#pragma once

#include <functional>
#include <memory>
#include <string>

#include "app/storage.hpp"

namespace serpiente {

/// The player's settings, kept in step with their file.
class Preferences {
public:
    /// Reads the file, and tells the player of any mistake in it.
    Preferences(const Platform& platform, Storage& storage, Notices& notices);

    [[nodiscard]] const Settings& settings() const { return settings_; }
    [[nodiscard]] std::string player_name() const;

    /// The code of the language in use, which is the system's unless the settings name one.
    [[nodiscard]] std::string language() const;

    /// Changes settings at once and, in the background, in their file.
    void change(const std::function<void(Settings&)>& edit);

private:
    const Platform* platform_;
    Storage* storage_;
    Settings settings_;
    // The settings as of the last save that worked. Only the writer uses them.
    std::shared_ptr<Settings> saved_;
};

}  // namespace serpiente
