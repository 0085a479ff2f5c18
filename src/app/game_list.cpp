#include "app/game_list.hpp"

#include <utility>

namespace serpiente {

void GameList::refresh(std::chrono::milliseconds max_wait) {
    writer_->retry_saves();
    reading_ = {*reader_, max_wait, [scan = scan_, writer = writer_, started = false]() mutable {
                    if (!std::exchange(started, true)) {
                        writer->finish();
                        scan->start();
                    }
                    auto scores = scan->advance();
                    if (!scores) return Task<const ScannedGames>::Progress{};
                    return Task<const ScannedGames>::Progress{
                        std::make_shared<ScannedGames>(std::move(*scores)), scan->done()};
                }};
}

}  // namespace serpiente
