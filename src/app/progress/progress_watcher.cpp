#include "app/progress/progress_watcher.hpp"

#include <utility>

#include "app/text/reward_phrases.hpp"

namespace serpiente {

void ProgressWatcher::update() {
    if (std::exchange(wanted_, false)) {
        storage_->scores.refresh(0ms);
        reading_ = true;
    }
    if (reading_) {
        const auto [games, done] = storage_->scores.poll();
        reading_ = !done;
        if (games && games != std::exchange(games_, games)) {
            measuring_ = true;
            measurement_ = start_task(storage_->reader, 0ms,
                                      [all = games, today = day_of(platform_->utc_now())] {
                                          return measure_progress(all->games, today);
                                      });
        }
    }
    if (!measuring_) return;
    const auto [progress, done] = measurement_.poll();
    measuring_ = !done;
    if (progress) latest_ = progress;
    if (!announced_ && !waiting()) announced_ = latest_;
}

std::string ProgressWatcher::take_news() {
    if (waiting() || !announced_ || announced_ == latest_) return "";
    const auto before = std::exchange(announced_, latest_);
    return news_text(*before, *latest_);
}

}  // namespace serpiente
