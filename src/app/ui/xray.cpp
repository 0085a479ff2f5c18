#include "app/ui/xray.hpp"

#include <tuple>

#include "app/text/translation.hpp"
#include "core/section_arithmetic.hpp"

namespace serpiente {
namespace {

constexpr const char* no_value = "–";

/// A cell as it would be with no snake on it.
XrayCell ground_of(const Game& game, Cell cell) {
    const Tile tile = game.maze().tile(cell);
    XrayCell ground{.has_portal = tile.is_portal() || tile.is_exit()};
    const Content content = game.board().content(cell);
    ground.has_picture =
        content == Content::obstacle || game.board().floor_item_at(cell) != nullptr;
    if (content == Content::wall || content == Content::obstacle) ground.contents = pantalla::wall;
    if (content != Content::item) return ground;

    const Item& item = game.board().item_at(cell);
    const Point corner = game.maze().point(cell) - game.maze().point(item.cell);
    const int food = pantalla::food + corner.y * item.side + corner.x;
    const bool is_food = item.kind == ItemKind::food;
    ground.contents = static_cast<std::uint8_t>(is_food ? food : pantalla::extra);
    ground.has_picture = !is_food || item.shields != 0 || item.flight != 0 || item.life != 0 ||
                         game.has(TwistId::warp);
    ground.item_side = static_cast<std::uint8_t>(item.side);
    return ground;
}

std::vector<XrayCell> cells_of(const Game& game) {
    std::vector<XrayCell> cells(game.maze().cell_count());
    for (Cell cell = 0; cell < cells.size(); ++cell) cells[cell] = ground_of(game, cell);
    for (const Snake& snake : game.snakes()) {
        // A dead snake has left the grid, but the one whose crash ended a lone game is still shown.
        if (!snake.alive() && !game.is_solo()) continue;
        for (const Segment& part : game.body(snake)) {
            cells[part.cell] = {.contents = pantalla::snake,
                                .snake = snake.id,
                                .section = part.section,
                                .way_out = part.track.out};
        }
        if (!snake.alive()) cells[snake.head].crash = snake.move.direction;
    }
    for (Cell cell = 0; cell < cells.size(); ++cell) cells[cell].hazard = game.is_hazard(cell);
    return cells;
}

XrayRow row_of(std::string label, Section section) {
    return {std::move(label), section.code(), std::to_string(section.code())};
}

XrayRow row_of(std::string label, Direction direction) {
    return {std::move(label), bits(direction), "", {direction}};
}

std::vector<XrayRow> rows_of(const NeckArithmetic& step) {
    return {row_of(tr("Old head"), step.old_head),  row_of(tr("AND 01111"), step.old_direction),
            row_of(tr("Opposite"), step.came_from), row_of(tr("New direction"), step.new_direction),
            row_of(tr("Their sum"), step.sum),      row_of(tr("New neck"), step.neck)};
}

std::vector<XrayRow> rows_of(const TailArithmetic& step) {
    return {row_of(tr("Old tail"), step.old_tail),        row_of(tr("Next section"), step.next),
            row_of(tr("AND of both"), step.shared),       row_of(tr("Opposite"), step.opposite),
            row_of(tr("15 minus that"), step.complement), row_of(tr("New tail"), step.tail)};
}

/// The notes for the neck's card and the tail's.
std::pair<std::string, std::string> why_no_arithmetic(const Snake& snake) {
    if (!snake.alive()) {
        return {tr("The snake has crashed, so the head stays a head."),
                tr("The snake has crashed, so the tail stays.")};
    }
    if (snake.move.reshaped || snake.move.stands) {
        const std::string note = snake.move.reshaped
                                     ? tr("A twist turned the snake round or cut it short.")
                                     : tr("The snake stood still, so no code changed.");
        return {note, note};
    }
    return {snake.length < start_length
                ? tr("The snake is uncoiling, and has no neck yet.")
                : tr("After a step, this shows how the head became the neck."),
            tr("After a step, this shows how the new tail was found.")};
}

XrayRow counter(const std::string& label, const auto& value) {
    return {.label = label, .text = value ? std::to_string(*value) : no_value};
}

}  // namespace

Xray xray_of(const Game& game) {
    Xray xray{cells_of(game), {tr("Neck"), XrayTopic::neck}, {tr("Tail"), XrayTopic::tail}};
    const Snake& snake = game.snake(first_snake);
    const auto step = work_out_last_step(game, snake);
    if (!step || snake.length < start_length) {
        std::tie(xray.neck.note, xray.tail.note) = why_no_arithmetic(snake);
        return xray;
    }

    xray.neck.rows = rows_of(step->neck);
    xray.cells[step->neck_cell].topic = XrayTopic::neck;
    xray.cells[snake.tail].topic = XrayTopic::tail;
    if (step->tail) {
        xray.tail.rows = rows_of(*step->tail);
    } else {
        xray.tail.note = tr("The snake grew, so the tail stayed. That used up 1 of espera.");
    }
    return xray;
}

XrayCard xray_counters(const Scene& scene) {
    const Game& game = *scene.game;
    XrayRow queue{.label = tr("Turn queue")};
    for (const Direction turn : scene.queued_turns) {
        if (turn != Direction::none) queue.arrows.push_back(turn);
    }
    if (queue.arrows.empty()) queue.text = no_value;

    XrayCard card{tr("Step {}", game.steps())};
    // TRANSLATORS: espera, comida, cola and pantalla are the tutorials' variables. Keep them.
    card.rows = {counter(tr("To grow (espera)"), std::optional(game.snake(first_snake).growth)),
                 queue,
                 {.label = tr("Foods out (comida)"), .text = std::to_string(game.food().size())}};
    if (!game.rules().extras) return card;

    const auto extra = game.extra();
    const auto life = extra ? std::optional<int>(extra->life) : std::nullopt;
    const auto picture = life ? std::optional(Extras::picture(*life)) : std::nullopt;
    card.rows.insert(card.rows.end(), {counter(tr("Steps to an extra"), game.extra_countdown()),
                                       counter(tr("The extra's life"), life),
                                       counter(tr("Its picture, 0 to 15"), picture)});
    return card;
}

std::array<std::string, 2> pantalla_legend() {
    return {tr("0 empty, 1 snake, 2 wall"), tr("3 to 6 food, 7 extra")};
}

}  // namespace serpiente
