#pragma once

#include "core/hash.hpp"
#include "draw/paint/geometry.hpp"

namespace serpiente {

/// Random numbers for leaves and particles. They have nothing to do with those that the rules use.
class EffectsRandom {
public:
    explicit EffectsRandom(auto... seeds) { hash_.add_all(seeds...); }

    /// The next number from `least` up to `most`.
    float between(float least, float most) {
        return mix(least, most, real(hash_.add(1).value() >> 40U) / real(1U << 24U));
    }

    bool one_in(float count) { return between(0, count) < 1; }

private:
    Hash hash_;
};

}  // namespace serpiente
