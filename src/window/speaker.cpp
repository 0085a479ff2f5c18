#include "window/speaker.hpp"

#include <utility>

namespace serpiente {
namespace {

constexpr Duration idle_time = 2s;  // Longer than the longest sound.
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

void Speaker::update(std::vector<SoundEffect> sounds, int volume, bool busy, TimePoint now) {
    const bool volume_changed = std::exchange(volume_, volume) != volume;
    if (volume == 0) sounds.clear();
    if (!sounds.empty() || (close_at_ && (volume_changed || (busy && volume > 0))))
        close_at_ = now + idle_time;
    if (!sounds.empty() || (close_at_ && volume_changed)) {
        worker_.post([this, sounds = std::move(sounds), volume] { play(sounds, volume); });
    }
    if (close_at_ && now >= *close_at_) {
        close_at_.reset();
        worker_.post([this] { close(); });
    }
}

void Speaker::play(const std::vector<SoundEffect>& sounds, int volume) {
    if (device_ == 0 && !open_failed_) open();
    if (device_ == 0) return;
    SDL_LockAudioDevice(device_);
    mixer_.set_volume(volume);
    for (const SoundEffect sound : sounds) mixer_.play(sound);
    SDL_UnlockAudioDevice(device_);
}

void Speaker::open() {
    SDL_AudioSpec wanted{};
    wanted.freq = sample_rate;
    wanted.format = AUDIO_F32SYS;
    wanted.channels = 1;
    wanted.samples = buffer_samples;
    wanted.userdata = &mixer_;
    wanted.callback = [](void* mixer, Uint8* bytes, int size) {
        static_cast<Mixer*>(mixer)->mix(
            {reinterpret_cast<float*>(bytes), static_cast<std::size_t>(size) / sizeof(float)});
    };
    silence_alsa();
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
        device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    open_failed_ = device_ == 0;
    if (open_failed_) return;

    if (!std::exchange(sounds_loaded_, true)) {
        for (int i = 0; i < sound_effect_count; ++i)
            mixer_.load(static_cast<SoundEffect>(i), synthesise(static_cast<SoundEffect>(i)));
    }
    SDL_PauseAudioDevice(device_, 0);
}

/// The whole subsystem goes, since some drivers poll for new devices for as long as it is up.
void Speaker::close() {
    if (device_ != 0) SDL_CloseAudioDevice(std::exchange(device_, 0));
    if (SDL_WasInit(SDL_INIT_AUDIO) != 0) SDL_QuitSubSystem(SDL_INIT_AUDIO);
    open_failed_ = false;
    SDL_TLSCleanup();  // SDL frees what it keeps for a thread only if it made that thread.
}

}  // namespace serpiente
