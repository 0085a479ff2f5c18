#pragma once

#include <functional>
#include <string>

#include "app/gif_order.hpp"
#include "app/network.hpp"
#include "formats/settings.hpp"
#include "store/files.hpp"

namespace serpiente {

/// What app/ needs from the front end that runs it. Each part has a harmless default.
struct Platform {
    /// Takes whether a request succeeded. A browser calls it later, and then calls App::refresh.
    using Outcome = std::function<void(bool succeeded)>;
    using Report = std::function<void(const std::string&)>;

    std::string locale;  ///< The system's, such as `es_MX`.
    std::string login;   ///< The user's name on the system.
    /// The date and time in UTC, as recordings write it.
    std::function<std::string()> utc_now = [] { return "1970-01-01T00:00:00Z"; };
    /// What the player's keyboard layout prints on a key; empty to use the key's name.
    std::function<std::string(Key)> key_label = [](Key) { return ""; };
    std::function<void(const std::string&, const Outcome&)> copy_text =
        [](const std::string&, const Outcome& done) { done(false); };
    /// Set where the clipboard can be read.
    std::function<std::string()> pasted_text;
    /// Offers some words and a link to the system's share sheet. It fails if there is none.
    std::function<void(const std::string&, const std::string&, const Outcome&)> share =
        [](const std::string&, const std::string&, const Outcome& done) { done(false); };
    /// Tells whether a file that has just been written will outlive the program. In a browser it
    /// is only in memory until the page has stored it.
    std::function<void(const Path&, const Outcome&)> confirm_stored =
        [](const Path&, const Outcome& done) { done(true); };
    /// Changes the settings that were read from the file, for this run only.
    std::function<void(Settings&)> override_settings = [](Settings&) {};
    /// Takes the full, English account of a problem that the player has had a notice about.
    Report report = [](const std::string&) {};
    /// Set in a browser, whose files are out of the player's reach and which cannot be quit.
    std::function<void()> show_files;
    /// Set in a browser, which saves a file of this name among its downloads.
    std::function<void(const std::string& name, const std::string& bytes)> download;
    /// The address of a browser's page, which its links begin with.
    std::string site;
    /// Set where GIFs can be made. It reads the theme, and so is called on a worker.
    std::function<GifSlice(const GifOrder&)> prepare_gif;
    /// Set where the device can vibrate.
    std::function<void(int milliseconds)> vibrate;
    Network network;
    /// False if the program was started for one game alone, and ends when the player leaves that.
    bool has_menu = true;
    /// Whether the X-ray starts on, and every game has the key for it.
    bool xray_everywhere = false;

    // What it can do. The menus leave out the settings for what it cannot.
    bool plays_sound = true;
    bool animates = true;
    bool can_fill_screen = true;
    bool owns_window = true;
    bool reads_gamepads = true;
    bool shows_editor = true;
};

}  // namespace serpiente
