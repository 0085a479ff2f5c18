#include "learn/observer.hpp"

#include <cassert>

namespace serpiente {

Observer::Observer(const Maze& maze, Sight sight)
    : sight_(sight),
      rows_(sight.whole_grid ? static_cast<std::size_t>(maze.height()) : view_side),
      columns_(sight.whole_grid ? static_cast<std::size_t>(maze.width()) : view_side),
      padded_(maze) {
    for (const Cell cell : padded_.cells()) bare_maze_.push_back(tile_codes(maze.tile(cell)));
}

[[gnu::noinline]] void Observer::observe(const PlayerView& view,
                                         std::span<std::uint8_t> out) const {
    assert(out.size() == bytes());
    const std::size_t area = rows_ * columns_;
    const auto write = [out, area, details = sight_.details](std::size_t i,
                                                             const CellCodes& codes) {
        out[i] = static_cast<std::uint8_t>(codes.content);
        if (!details) return;
        out[i + area] = codes.ways;
        out[i + 2 * area] = codes.count;
        out[i + 3 * area] = codes.pair;
        out[i + 4 * area] = codes.floor;
    };

    const bool can_have_floor =
        view.rules().has_hazards() || view.has(TwistId::arrows) || view.has(TwistId::crates);
    const Board& board = view.board();
    std::size_t row_start = corner(view.self().head);
    for (std::size_t i = 0; i < area; row_start += padded_.width()) {
        const auto cells = padded_.cells().subspan(row_start, columns_);
        const auto bare = bare_maze().subspan(row_start, columns_);
        for (std::size_t x = 0; x < cells.size(); ++x, ++i) {
            const Content content = board.content(cells[x]);
            if (!can_have_floor && (content == Content::empty || content == Content::wall)) {
                write(i, bare[x]);
                continue;
            }
            CellCodes codes = bare[x];
            add_floor(view, cells[x], codes);
            if (content == Content::snake) add_snake(view, cells[x], codes);
            if (board.has_item(cells[x])) add_item(view, cells[x], codes);
            write(i, codes);
        }
    }
}

}  // namespace serpiente
