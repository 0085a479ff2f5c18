#include "sound/mixer.hpp"

#include <algorithm>

namespace serpiente::audio {
namespace {

void add(const Block& sound, Block& mixed) {
    for (std::size_t i = 0; i < mixed.size(); ++i) {
        mixed[i].left += sound[i].left;
        mixed[i].right += sound[i].right;
    }
}

}  // namespace

void Mixer::mix(std::span<Sample> output) {
    while (!output.empty()) {
        if (used_ == block_.size()) {
            block_ = music.next_block();
            if (!effects.silent()) add(effects.next_block(), block_);
            used_ = 0;
        }
        const std::size_t count = std::min(output.size(), block_.size() - used_);
        std::copy_n(block_.data() + used_, count, output.data());
        used_ += count;
        output = output.subspan(count);
    }
}

}  // namespace serpiente::audio
