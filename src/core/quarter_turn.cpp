#include "core/quarter_turn.hpp"

#include <utility>

#include "core/game.hpp"

namespace serpiente {
namespace {

std::vector<std::string> turn_tiles(const TileGrid& tiles) {
    std::vector<std::string> rows;
    for (int x = tiles.width() - 1; x >= 0; --x) {
        std::string& row = rows.emplace_back();
        for (int y = 0; y < tiles.height(); ++y) {
            const Tile tile = tiles.tile(Point{x, y});
            row += tile.is_start() ? Tile::start_symbols[ordinal(QuarterTurn::of(tile.facing()))]
                                   : tile.symbol();
        }
    }
    return rows;
}

Track turn_track(Track track) {
    track.in = QuarterTurn::of(track.in);
    track.out = QuarterTurn::of(track.out);
    return track;
}

/// A section's shape is a set of directions, or what such a set leaves out.
Section turn_section(Section section) {
    return Section(QuarterTurn::of_bits(section.shape())).with_bulge(section.has_bulge());
}

}  // namespace

QuarterTurn::QuarterTurn(std::shared_ptr<const Maze> maze)
    : source_(std::move(maze)), turned_(std::make_shared<Maze>(turn_tiles(*source_))) {}

Cell QuarterTurn::of(Cell cell, int side) const {
    const Point p = source_->point(cell);
    return turned_->cell({p.y, source_->width() - side - p.x});
}

GameState QuarterTurn::of(const GameState& state) const {
    GameState turned = state;
    turned.setup.maze = turned_;
    turned.board = of(state.board, state.setup.rules.is_twisted());
    const auto [corner, size] = state.safe_area;
    turned.safe_area = {{corner.y, source_->width() - size.x - corner.x}, {size.y, size.x}};
    for (Snake& snake : turned.snakes()) snake = of(std::move(snake));
    turned.events.clear();
    for (const Event& event : state.events.all())
        std::visit([&](const auto& each) { turned.events.add(each); }, of(event));
    return turned;
}

Item QuarterTurn::of(Item item) const {
    item.cell = of(item.cell, item.side);
    item.shields = static_cast<std::uint8_t>(of_bits(item.shields));
    item.flight = static_cast<std::uint8_t>(of_bits(item.flight));
    if (item.kind == ItemKind::arrow)
        item.look = static_cast<std::uint8_t>(ordinal(of(all_directions.at(item.look))));
    return item;
}

Snake QuarterTurn::of(Snake snake) const {
    for (Cell* cell : {&snake.head, &snake.tail, &snake.old_tail, &snake.move.target})
        *cell = of(*cell);
    snake.heading = of(snake.heading);
    snake.move.direction = of(snake.move.direction);
    for (Segment& part : snake.remains)
        part = {of(part.cell), turn_track(part.track), turn_section(part.section)};
    return snake;
}

Event QuarterTurn::of(Event event) const {
    const auto turn = [this](auto& each) {
        if constexpr (requires { each.item; }) each.item = this->of(each.item);
        if constexpr (requires { each.cell; }) each.cell = this->of(each.cell);
        if constexpr (requires { each.from; }) each.from = this->of(each.from);
        if constexpr (requires { each.command; }) each.command = this->of(each.command);
    };
    std::visit(turn, event);
    return event;
}

Board QuarterTurn::of(const Board& board, bool has_twists) const {
    const Cell count = source_->cell_count();
    CellSet food_cells(count);
    for (Cell cell = 0; cell < count; ++cell) food_cells[of(cell)] = board.is_food_cell(cell);

    // Views also read the track of a snake that has gone, and an item that has just been taken.
    Board turned(turned_, food_cells, has_twists);
    for (Cell cell = 0; cell < count; ++cell) {
        if (board.item_at(cell).cell == cell) turned.update_item(of(board.item_at(cell)));
        if (board.track(cell).in == Direction::none) continue;
        turned.enter(of(cell), turn_track(board.track(cell)));
        if (has_twists) turned.set_next_in_body(of(cell), of(board.next_in_body(cell)));
        if (board.content(cell) != Content::snake) turned.vacate(of(cell));
    }
    for (const ItemKind kind : item_kinds) {
        for (const Item& item : board.items(kind)) turned.put_item(of(item));
    }
    return turned;
}

Game Game::turned(const QuarterTurn& turn) const {
    Game game = *this;
    game.state_ = turn.of(state_);
    return game;
}

}  // namespace serpiente
