#pragma once

#include "pilot/escape_search.hpp"
#include "pilot/health_search.hpp"
#include "pilot/pilot.hpp"

namespace serpiente {

/// The base of the three computer opponents. Other snakes would spoil any plan, so a rival makes
/// none: on each step it scores every move that is not a crash, and takes the best.
class Rival : public Pilot {
public:
    explicit Rival(std::uint64_t seed) : seed_(seed) {}

    Direction steer(const PlayerView& view) override;

protected:
    /// The most cells that one search visits: about the floor of the largest arena.
    static constexpr int search_limit = 900;

    /// What a random choice is for. Each has its own numbers, which depend on these values.
    enum class Choice : std::uint8_t {
        reaction_time,
        late_turn,
        ignore_heads,
        yield = 100,
        yield_steps,
        turn,  // And the next three values: one for each direction.
    };

    /// A move that is not a crash, and what every strength knows about it.
    struct Candidate : WalkStep {
        int room = 0;  ///< The cells that it is shut in with, or `search_limit` if it can escape.
        bool is_contested = false;  ///< Whether another head could enter the same cell.
        bool is_wanted = false;     ///< Whether `prepare` returned its direction.
        HealthSearch::Outlook health;
    };

    /// Called once on each step, before any `score`. Returns the way it would like to go, or
    /// `none`.
    virtual Direction prepare() = 0;

    /// How good a move is. The highest score wins.
    virtual int score(const Candidate& move) = 0;

    [[nodiscard]] const Lookahead& lookahead() const { return lookahead_; }
    [[nodiscard]] const PlayerView& view() const { return lookahead_.view(); }

    /// A number from 0 to `count` - 1 that depends only on the seed, the step and the `choice`.
    [[nodiscard]] int random_choice(Choice choice, int count) const;

    /// The first step towards the nearest item, or `none`. It ignores other heads.
    Direction way_to_item();

    /// Whether nobody has eaten for as long as it takes to cross the board this many times.
    /// Battlesnake's rules end every stalemate themselves.
    [[nodiscard]] bool is_stalemate(int crossings) const;

    /// Whether to leave food alone on this step. Two careful snakes at one food would circle it for
    /// ever, so one time in `one_in` a rival in that position yields for a few steps.
    bool should_yield(int one_in);

private:
    std::uint64_t seed_;
    int yield_until_ = 0;
    int foods_eaten_ = 0;     // By all the snakes together.
    int last_food_step_ = 0;  // The step on which that last changed.
    Lookahead lookahead_;
    PathSearch search_;
    EscapeSearch escapes_;
    HealthSearch health_search_;
};

std::unique_ptr<Pilot> make_easy_rival(std::uint64_t seed);
std::unique_ptr<Pilot> make_normal_rival(std::uint64_t seed);
std::unique_ptr<Pilot> make_hard_rival(std::uint64_t seed);

}  // namespace serpiente
