#include "store/verifier.hpp"

#include <utility>

namespace serpiente {
namespace {

class VerifiedGameBuilder {
public:
    explicit VerifiedGameBuilder(LoadedRecording loaded)
        : verifier_(std::move(loaded)), timeline_(verifier_.recording()) {}

    /// Works for a slice. Returns null until it is done.
    std::shared_ptr<VerifiedGame> advance() {
        const bool done = verifier_.advance([this](const Game& game) {
            timeline_.offer_snapshot(game);
            note_split(game, splits_);
        });
        if (!done) return nullptr;
        return std::make_shared<VerifiedGame>(VerifiedGame{verifier_.take_recording(),
                                                           std::move(timeline_), verifier_.game(),
                                                           std::move(splits_)});
    }

private:
    Verifier verifier_;
    Timeline timeline_;
    Splits splits_;
};

}  // namespace

bool Verifier::advance(const std::function<void(const Game&)>& on_step) {
    // Reading the clock costs more than an ordinary step.
    constexpr int steps_between_readings = 32;
    const auto end = std::chrono::steady_clock::now() + slice;
    while (!playback_.at_end()) {
        playback_.step();
        if (on_step) on_step(game());
        if (game().steps() % steps_between_readings == 0 && std::chrono::steady_clock::now() > end)
            break;
    }
    return playback_.at_end();
}

Task<VerifiedGame> start_verifying(Worker& worker, std::chrono::milliseconds max_wait,
                                   std::function<LoadedRecording()> read) {
    return {worker, max_wait,
            [read = std::move(read), builder = std::shared_ptr<VerifiedGameBuilder>()]() mutable {
                if (!builder) builder = std::make_shared<VerifiedGameBuilder>(read());
                const auto game = builder->advance();
                return Task<VerifiedGame>::Progress{game, game != nullptr};
            }};
}

std::shared_ptr<VerifiedGame> verify(LoadedRecording loaded) {
    VerifiedGameBuilder builder(std::move(loaded));
    for (;;) {
        if (auto game = builder.advance()) return game;
    }
}

}  // namespace serpiente
