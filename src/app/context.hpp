#pragma once

#include <array>
#include <deque>
#include <functional>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "app/cue.hpp"
#include "app/game_list.hpp"
#include "app/page.hpp"
#include "app/time.hpp"
#include "formats/settings.hpp"

namespace serpiente {

class Screen;

/// What app/ needs from the front end that runs it. Each part has a harmless default.
struct Host {
    /// Takes whether a request succeeded. A browser calls it later, and then calls App::refresh.
    using Outcome = std::function<void(bool succeeded)>;

    std::string locale;  ///< The system's, such as `es_MX`.
    std::string login;   ///< The user's name on the system.
    /// What the player's keyboard layout prints on a key; empty to use the key's name.
    std::function<std::string(Key)> key_label = [](Key) { return ""; };
    std::function<void(const std::string&, const Outcome&)> copy_text =
        [](const std::string&, const Outcome& done) { done(false); };
    /// Tells whether a file that has just been written will outlive the program. In a browser it
    /// is only in memory until the page has stored it.
    std::function<void(const Path&, const Outcome&)> confirm_stored =
        [](const Path&, const Outcome& done) { done(true); };
    /// Changes the settings that were read from the file, for this run only.
    std::function<void(Settings&)> override_settings = [](Settings&) {};
    /// Takes the full, English account of a problem that the player has had a notice about.
    std::function<void(const std::string&)> report = [](const std::string&) {};
    /// Set in a browser, whose files are out of the player's reach and which cannot be quit.
    std::function<void()> show_files;
    bool text_only = false;  ///< Set in a terminal, which has no sound, window or gamepads.
};

/// What all screens share: settings, files, notices, sounds, and the way to other screens.
class Context {
public:
    /// Reads the user's settings.
    Context(Folders folders, Host host);
    Context(const Context&) = delete;
    Context& operator=(const Context&) = delete;
    ~Context();

    [[nodiscard]] const Folders& folders() const { return folders_; }
    [[nodiscard]] const Host& host() const { return host_; }
    [[nodiscard]] const Settings& settings() const { return settings_; }
    [[nodiscard]] std::string player_name() const;

    /// Changes settings at once and, in the background, in their file.
    void change(const std::function<void(Settings&)>& edit);

    /// Tells the player something, once. `details` go to Host::report.
    void notify(const std::string& notice, const std::string& details = "");

    /// Tells the player something now, in place of any notice that is showing.
    void say(const std::string& notice);

    /// Tells the player now that something has failed, and why.
    void complain(const std::string& notice, const std::string& cause);

    /// Does `work`. If it throws Error, the player gets `notice` and the cause, and this is false.
    bool attempt(const std::string& notice, const std::function<void()>& work);

    [[nodiscard]] std::string label(Key key) const;
    [[nodiscard]] Hint hint(std::initializer_list<Action> actions, std::string text) const;

    /// The four keys of one of the sets that steer.
    [[nodiscard]] Hint steering_keys(int set, std::string text) const;

    /// A set of keys or a gamepad, by its `Input::control`, in a few letters.
    [[nodiscard]] std::string control_label(int control) const;

    void open(std::unique_ptr<Screen> screen);
    void close();
    void play(Cue cue) { cues.push_back(cue); }

    [[nodiscard]] std::array<Worker*, 3> writers() {
        return {&game_writer, &settings_writer, &draft_writer};
    }
    [[nodiscard]] bool has_failed_saves();

    Time now{};
    bool gamepad_in_use = false;  ///< Whether hints should show buttons and not keys.
    bool finger_in_use = false;   ///< Whether pages should speak of swipes and not keys.
    bool quitting = false;
    Worker game_writer;
    Worker settings_writer;
    Worker draft_writer;
    Worker game_reader;
    GameList scores;
    GameList unfinished;

    // Requests that wait for App, which cannot replace a screen while that screen's code runs.
    std::vector<std::unique_ptr<Screen>> moves;  ///< Screens to open; a null closes the top one.
    std::vector<Cue> cues;
    std::deque<std::string> notices;
    bool notice_is_urgent = false;

private:
    void load_settings();
    void apply_language() const;

    Folders folders_;
    Host host_;
    Settings settings_;
    // The settings as of the last save that worked. Only the writer uses them.
    std::shared_ptr<Settings> saved_settings_;
    std::set<std::string> told_;
};

}  // namespace serpiente
