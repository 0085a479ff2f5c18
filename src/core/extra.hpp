#pragma once

#include "core/maze.hpp"

namespace serpiente {

/// A bonus that is worth more the sooner it is eaten.
struct Extra {
    static constexpr int min_wait = 150;
    static constexpr int max_wait = 200;
    static constexpr int full_life = 64;
    static constexpr int kinds = 4;
    static constexpr int pictures = 16;

    Cell cell = 0;
    int life = full_life;  ///< On how many more steps it can be eaten.
    int kind = 0;          ///< Kinds differ only in looks.

    [[nodiscard]] constexpr int points(int per_food) const {
        return per_food * (1 + (life + 3) / 4);
    }
    [[nodiscard]] constexpr int growth() const { return (life + 15) / 16; }
    [[nodiscard]] constexpr int picture() const {
        return (full_life - life) / (full_life / pictures);
    }

    friend constexpr bool operator==(const Extra&, const Extra&) = default;
};

}  // namespace serpiente
