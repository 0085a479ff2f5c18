#include "sound/music_player.hpp"

#include "sound/notation.hpp"

namespace serpiente::audio {

Block Sequencer::next_block(int layers) {
    if (blocks_left_ == 0) start_bar(layers);
    --blocks_left_;
    Block block;
    voices_.add_to(block);
    reverb_.apply(block);
    return block;
}

/// Notes of the bar before ring on, so the way from the last bar to the first is like any other.
void Sequencer::start_bar(int layers) {
    for (const Part& part : tune_->parts) {
        if (part.layer > layers) continue;
        const BarNotes notes(*tune_, part, next_bar_);
        for (const Note& note : notes.all()) voices_.start(note);
    }
    next_bar_ = (next_bar_ + 1) % tune_->bars();
    blocks_left_ = tune_->blocks_per_bar();
}

void MusicPlayer::stop() {
    if (playing_) next_bars_[static_cast<std::size_t>(tune_)] = playing_->next_bar();
    playing_.reset();
    fader_.jump_to(0);
}

Block MusicPlayer::next_block() {
    if (wanted_.tune != tune_ && fader_.is_down()) stop();
    if (!playing_ && wanted_.tune) {
        tune_ = *wanted_.tune;
        playing_.emplace(tune_of(tune_), next_bars_[static_cast<std::size_t>(tune_)]);
        fader_.jump_to(wanted_.volume);  // It starts on a bar line, and needs no fade.
    }
    if (!playing_) return {};

    fader_.glide_to(wanted_.tune == tune_ ? wanted_.volume : 0);
    Block block = playing_->next_block(wanted_.layers);
    fader_.apply(block);
    return block;
}

}  // namespace serpiente::audio
