#pragma once

#include <utility>
#include <vector>

#include "app/modes/suited_choice.hpp"
#include "app/navigator.hpp"
#include "app/preferences.hpp"
#include "app/progress/progress_watcher.hpp"
#include "app/ui/key_labels.hpp"
#include "play/lobby.hpp"
#include "sound/sound_effect.hpp"

namespace serpiente {

/// What is still chosen when the lobby is entered again.
struct LobbyChoices {
    Lobby lobby;
    std::string arena;  ///< Its id.
};

/// The services that all screens share. A member may use those declared before it.
struct Context {
    Context(Folders folders, Platform front_end)
        : platform(std::move(front_end)), storage(std::move(folders), platform.report) {}

    [[nodiscard]] const Settings& settings() const { return preferences.settings(); }
    /// The game that was last chosen under Custom game.
    [[nodiscard]] GameChoice chosen_game() const { return suited_to_its_rules(settings().game); }
    void play(SoundEffect effect) { play(Sound{effect}); }
    void play(const Sound& sound) { sounds.push_back(sound); }
    void vibrate(int milliseconds) const {
        if (platform.vibrate && keys.finger_in_use && settings().vibration)
            platform.vibrate(milliseconds);
    }

    TimePoint now;              ///< As the front end last gave it.
    std::vector<Sound> sounds;  ///< Those that the front end has yet to play.
    const Platform platform;
    Notices notices{platform.report};
    Storage storage;
    Preferences preferences{platform, storage, notices};
    ProgressWatcher progress{platform, storage};
    KeyLabels keys{platform, settings().keys};
    bool xray = platform.xray_everywhere;  ///< Whether it is on, in the screens that have it.
    LobbyChoices lobby;
    std::string room_link;  ///< Of the room that the player is in, if any.
    Navigator navigator;
};

}  // namespace serpiente
