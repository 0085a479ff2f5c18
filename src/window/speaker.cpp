#include "window/speaker.hpp"

#include <algorithm>
#include <utility>

namespace serpiente {
namespace {

constexpr Duration idle_time = 2s;     // Longer than the longest sound.
constexpr Duration fade_time = 600ms;  // For the music's fade, and what the device has buffered.
static_assert(seconds(fade_time) > audio::MusicPlayer::fade_seconds);
constexpr Uint16 buffer_samples = 1024;

// NOLINTNEXTLINE(modernize-avoid-variadic-functions): this is the form that ALSA calls.
[[maybe_unused]] void ignore_message(const void*, ...) {}

/// ALSA writes to standard error about each device that it tries in vain, unless it is given a
/// function to call instead. Version 1.2.15 added the second way to give one. The library is left
/// loaded, so that it remembers.
void silence_alsa() {
#if defined(__linux__)
    static void* const alsa = SDL_LoadObject("libasound.so.2");
    if (alsa == nullptr) return;
    for (const char* name : {"snd_lib_error_set_handler", "snd_lib_log_set_handler"}) {
        using SetHandler = void (*)(decltype(&ignore_message));
        if (void* set = SDL_LoadFunction(alsa, name))
            reinterpret_cast<SetHandler>(set)(ignore_message);
    }
#endif
}

}  // namespace

Speaker::~Speaker() {
    if (close_at_) worker_.post([this] { close(); });
}

void Speaker::update(std::vector<Sound> sounds, int volume, const Music& music, bool busy,
                     TimePoint now) {
    if (volume == 0) sounds.clear();
    if (!sounds.empty() || (close_at_ && busy && volume > 0)) stay_open_until(now + idle_time);
    if (music.tune || music_.tune) stay_open_until(now + fade_time);

    const bool changed = volume != volume_ || music != music_;
    volume_ = volume;
    music_ = music;
    if (!sounds.empty() || (close_at_ && changed)) {
        worker_.post(
            [this, sounds = std::move(sounds), volume, music] { play(sounds, volume, music); });
    }
    if (close_at_ && now >= *close_at_) {
        close_at_.reset();
        worker_.post([this] { close(); });
    }
}

void Speaker::stay_open_until(TimePoint time) {
    close_at_ = std::max(close_at_.value_or(time), time);
}

void Speaker::play(const std::vector<Sound>& sounds, int volume, const Music& music) {
    if (device_ == 0 && !open_failed_) open();
    if (device_ == 0) return;
    SDL_LockAudioDevice(device_);
    mixer_->music.set(music);
    mixer_->effects.set_volume(volume);
    for (const Sound& sound : sounds) mixer_->effects.play(sound);
    SDL_UnlockAudioDevice(device_);
}

void Speaker::open() {
    if (!mixer_) mixer_ = std::make_unique<audio::Mixer>();
    SDL_AudioSpec wanted{};
    wanted.freq = audio::sample_rate;
    wanted.format = AUDIO_F32SYS;
    wanted.channels = 2;
    wanted.samples = buffer_samples;
    wanted.userdata = mixer_.get();
    wanted.callback = [](void* mixer, Uint8* bytes, int size) {
        static_cast<audio::Mixer*>(mixer)->mix(
            {reinterpret_cast<audio::Sample*>(bytes),
             static_cast<std::size_t>(size) / sizeof(audio::Sample)});
    };
    silence_alsa();
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
        device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    open_failed_ = device_ == 0;
    if (!open_failed_) SDL_PauseAudioDevice(device_, 0);
}

/// The whole subsystem goes, since some drivers poll for new devices for as long as it is up.
void Speaker::close() {
    if (device_ != 0) SDL_CloseAudioDevice(std::exchange(device_, 0));
    if (SDL_WasInit(SDL_INIT_AUDIO) != 0) SDL_QuitSubSystem(SDL_INIT_AUDIO);
    open_failed_ = false;
    SDL_TLSCleanup();  // SDL frees what it keeps for a thread only if it made that thread.
}

}  // namespace serpiente
