#pragma once

#include <optional>
#include <span>

#include "app/ui/page.hpp"
#include "formats/settings.hpp"
#include "play/scene.hpp"
#include "sound/sound_effect.hpp"

namespace serpiente {

/// The volume of sound effects, which is 0 while they are muted.
inline int effects_volume(const Settings& settings) { return settings.mute ? 0 : settings.volume; }

/// The tune that goes with a page, whether or not it is playing.
TuneId tune_for(const Page& page, const Scene& scene);

/// Decides when there is music, and which note of the scale each apple gets.
class Soundtrack {
public:
    /// A menu has music for this long after each input: long enough to read a page, and then a
    /// menu left alone stops waking the processor.
    static constexpr Duration menu_time = 15s;

    /// An apple continues a run if it comes within this time of the last.
    static constexpr Duration run_time = 4s;

    void note_input(TimePoint now);

    /// Stops the music until the next input.
    void interrupt();

    /// A board has music while its game moves, unless that is one of the originals.
    [[nodiscard]] Music music(const Page& page, const Scene& scene, const Settings& settings,
                              TimePoint now) const;

    /// When a menu's music will stop.
    [[nodiscard]] std::optional<TimePoint> deadline(TimePoint now) const;

    /// Puts sounds in the key of a tune, and numbers the apples of a run.
    void arrange(std::span<Sound> sounds, TuneId tune, TimePoint now);

private:
    std::optional<TimePoint> menu_until_;
    bool interrupted_ = false;
    std::optional<TimePoint> run_until_;
    int run_ = 0;
};

}  // namespace serpiente
