#include "app/score_keeper.hpp"

namespace serpiente {

void ScoreKeeper::refresh() {
    reader_.post([this] {
        writer_->finish();
        if (!stop_) scores_ = std::make_shared<Scores>(read_scores(folders_, stop_));
    });
}

std::shared_ptr<const Scores> ScoreKeeper::get(std::chrono::milliseconds patience) {
    return reader_.finish(patience) ? scores_ : nullptr;
}

}  // namespace serpiente
