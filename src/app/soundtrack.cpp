#include "app/soundtrack.hpp"

#include <algorithm>
#include <array>

namespace serpiente {
namespace {

static_assert(tune_count == 1 + landscape_count);

/// The music builds as the player's snake grows.
int layers_for(const Scene& scene) {
    constexpr std::array<int, layer_count> least_lengths{0, 7, 14, 24};
    const int length = scene.own_snake().length;
    return static_cast<int>(std::ranges::upper_bound(least_lengths, length) -
                            least_lengths.begin());
}

}  // namespace

TuneId tune_for(const Page& page, const Scene& scene) {
    if (!page.has_board()) return TuneId::menu;
    return static_cast<TuneId>(1 + static_cast<int>(scene.landscape));
}

void Soundtrack::note_input(TimePoint now) {
    menu_until_ = now + menu_time;
    interrupted_ = false;
}

void Soundtrack::interrupt() {
    menu_until_.reset();
    interrupted_ = true;
}

Music Soundtrack::music(const Page& page, const Scene& scene, const Settings& settings,
                        TimePoint now) const {
    const bool is_in_use = page.has_board() ? scene.moving : deadline(now).has_value();
    if (!is_in_use || interrupted_ || scene.as_published || settings.mute ||
        settings.music_volume == 0)
        return {};
    return {tune_for(page, scene), page.has_board() ? layers_for(scene) : layer_count,
            settings.music_volume};
}

std::optional<TimePoint> Soundtrack::deadline(TimePoint now) const {
    return menu_until_ > now ? menu_until_ : std::nullopt;
}

void Soundtrack::arrange(std::span<Sound> sounds, TuneId tune, TimePoint now) {
    if (tune == TuneId::menu) run_until_.reset();
    for (Sound& sound : sounds) {
        sound.tune = tune;
        if (sound.effect == SoundEffect::eat) {
            run_ = run_until_ >= now ? run_ + 1 : 0;
            run_until_ = now + run_time;
            sound.run = run_;
        }
        if (sound.effect == SoundEffect::crash) run_until_.reset();
    }
}

}  // namespace serpiente
