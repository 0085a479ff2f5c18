#include "app/game_list.hpp"

#include <utility>

namespace serpiente {

void GameList::refresh(std::chrono::milliseconds patience) {
    writer_->retry_saves();
    reading_ = {*reader_, patience, [scan = scan_, writer = writer_, started = false]() mutable {
                    if (!std::exchange(started, true)) {
                        writer->finish();
                        scan->start();
                    }
                    auto scores = scan->advance();
                    if (!scores) return Task<const Scores>::Progress{};
                    return Task<const Scores>::Progress{
                        std::make_shared<Scores>(std::move(*scores)), scan->done()};
                }};
}

}  // namespace serpiente
