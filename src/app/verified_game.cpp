#include "app/verified_game.hpp"

#include <utility>

#include "store/verifier.hpp"

namespace serpiente {
namespace {

class VerifiedGameBuilder {
public:
    explicit VerifiedGameBuilder(Replay replay)
        : verifier_(std::move(replay)), timeline_(verifier_.recording()) {}

    /// Works for a slice. Returns null until it is done.
    std::shared_ptr<VerifiedGame> advance() {
        const bool done = verifier_.advance([this](const Game& game) {
            timeline_.pass(game);
            if (game.snake(0).foods_eaten > std::ssize(food_steps_))
                food_steps_.push_back(game.steps());
        });
        if (!done) return nullptr;
        return std::make_shared<VerifiedGame>(VerifiedGame{verifier_.take_replay(),
                                                           std::move(timeline_), verifier_.game(),
                                                           std::move(food_steps_)});
    }

private:
    Verifier verifier_;
    Timeline timeline_;
    std::vector<int> food_steps_;
};

}  // namespace

Task<VerifiedGame> start_verifying(Worker& worker, std::chrono::milliseconds patience,
                                   std::function<Replay()> read) {
    return {worker, patience,
            [read = std::move(read), builder = std::shared_ptr<VerifiedGameBuilder>()]() mutable {
                if (!builder) builder = std::make_shared<VerifiedGameBuilder>(read());
                const auto game = builder->advance();
                return Task<VerifiedGame>::Progress{game, game != nullptr};
            }};
}

std::shared_ptr<VerifiedGame> verify(Replay replay) {
    VerifiedGameBuilder builder(std::move(replay));
    for (;;) {
        if (auto game = builder.advance()) return game;
    }
}

}  // namespace serpiente
