#pragma once

#include <memory>
#include <optional>
#include <string>

#include "draw/theme.hpp"
#include "play/verified_game.hpp"

namespace serpiente {

/// How much of a game one GIF may show.
inline constexpr std::chrono::seconds longest_gif{60};

/// The part of a game that starts at one step and ends at another.
struct StepRange {
    int from = 0;
    int to = 0;

    friend bool operator==(StepRange, StepRange) = default;
};

/// Fills in whichever end is not given, so that the range lasts for as much of `length` as the game
/// allows. With neither, it is the end of the game.
StepRange choose_steps(VerifiedGame& game, std::optional<int> from, std::optional<int> to,
                       Duration length = longest_gif);

/// Makes an animation of a game a little at a time, so that a front end can go on showing pictures.
/// It paints, and so must stay on the thread that does. Its words are in the current language.
class GifMaker {
public:
    /// The steps must be in the game, and in order. Throws Error if they outlast `longest_gif`.
    GifMaker(std::shared_ptr<VerifiedGame> game, StepRange steps, Theme theme,
             SnakeStyle style = {});
    GifMaker(const GifMaker&) = delete;
    GifMaker& operator=(const GifMaker&) = delete;
    ~GifMaker();

    /// Works for about as long as one frame takes to paint, and returns whether the GIF is
    /// finished. Throws Error if it grows too large.
    bool advance();

    /// How much of the work is done, from 0 to 1.
    [[nodiscard]] float progress() const;

    /// Gives up the bytes of the finished file.
    [[nodiscard]] std::string take();

private:
    struct Work;
    std::unique_ptr<Work> work_;
};

}  // namespace serpiente
