#pragma once

#include "core/chance.hpp"
#include "draw/paint/geometry.hpp"

namespace serpiente {

/// Chance for leaves and sparks. It has nothing to do with the chance that the rules use.
class Scatter {
public:
    explicit Scatter(auto... seeds) { hash_.add_all(seeds...); }

    /// The next number from `least` up to `most`.
    float between(float least, float most) {
        return mix(least, most, real(hash_.add(1).value() >> 40U) / real(1U << 24U));
    }

    bool one_in(float count) { return between(0, count) < 1; }

private:
    Hash hash_;
};

}  // namespace serpiente
