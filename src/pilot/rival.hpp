#pragma once

#include <cstddef>
#include <cstdint>

#include "pilot/escape.hpp"
#include "pilot/pilot.hpp"

namespace serpiente {

/// What the three strengths share. Other snakes spoil any plan, so a rival makes none: on each step
/// it gives a mark to every move that is not a crash, and takes the best.
class Rival : public Pilot {
public:
    explicit Rival(std::uint64_t character) : character_(character) {}

    Direction steer(const View& view) override;

protected:
    /// The most cells that one search visits: about the floor of the largest arena.
    static constexpr std::size_t sight = 900;

    /// Called once on each step, before the moves are marked.
    virtual void look(Future& future) = 0;

    /// How good a move is. `future` stands at the present, and must be left there.
    virtual int mark(Future& future, Stride move) = 0;

    /// A number from 0 to `count` - 1 that depends on the character, the step and the `topic`.
    /// Topics from 100 are this class's own.
    [[nodiscard]] int whim(const View& view, int topic, int count) const;

    /// The first step towards the nearest item, or `none`. It pays no heed to other heads.
    Direction way_to_meal(const Future& future);

    /// How many times a snake could have crossed the board since anybody last ate.
    [[nodiscard]] int famine(const View& view) const;

    /// Two careful snakes at one food would circle it for ever, each keeping off the cell. So, one
    /// time in `stubbornness`, this tells a rival in that spot to leave food alone for a few steps.
    bool gives_way(const Future& future, int stubbornness);

    /// How much room a move leaves: `sight` if it leaves an escape.
    int room_after(Future& future, Stride move);

private:
    enum Topic : std::uint8_t { yielding = 100, sulking, turning };

    static constexpr int yields_in_famine_one_in = 16;  // Steps.
    static constexpr int shortest_sulk = 4;             // Steps; the longest is twice that.

    std::uint64_t character_;
    int giving_way_until_ = 0;
    int meals_seen_ = 0;  // Of all the snakes together.
    int last_meal_ = 0;   // The step on which that last changed.
    Future future_;
    Scout scout_;
    Escapes escapes_;
};

std::unique_ptr<Pilot> make_easy_rival(std::uint64_t character);
std::unique_ptr<Pilot> make_normal_rival(std::uint64_t character);
std::unique_ptr<Pilot> make_hard_rival(std::uint64_t character);

}  // namespace serpiente
