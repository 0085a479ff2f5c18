#include "sound/mixer.hpp"

namespace serpiente::audio {

void Mixer::mix(std::span<Sample> output) {
    for (Sample& sample : output) {
        if (used_ == block_.size()) {
            block_ = music.next_block();
            for (std::size_t i = 0; const Sample& effect : effects.next_block()) {
                block_[i].left += effect.left;
                block_[i++].right += effect.right;
            }
            used_ = 0;
        }
        sample = block_[used_++];
    }
}

}  // namespace serpiente::audio
