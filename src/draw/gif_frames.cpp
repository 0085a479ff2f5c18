#include "draw/gif_frames.hpp"

#include "app/online/lineup.hpp"
#include "app/text/phrases.hpp"
#include "app/ui/notes.hpp"
#include "draw/pages/page_layout.hpp"
#include "store/campaign.hpp"
#include "store/sprints.hpp"

namespace serpiente {
namespace {

constexpr Duration opening_hold = 300ms;
constexpr Duration closing_hold = 1500ms;

// These are in pixels.
constexpr int gif_margin = 8;
constexpr int gif_panel = 48;
constexpr int narrowest_gif_field = 120;
constexpr int widest_gif_field = 150;
constexpr int least_shrunk_cell = 11;

/// A small picture makes a small file, so it is larger only where the cells would be hard to see.
int gif_cell(Point cells) {
    const int least = std::min(1024 / std::max(cells.x, cells.y), 20);
    return std::clamp(std::min(540 / cells.x, 440 / cells.y), least, 32);
}

}  // namespace

Duration playing_time(VerifiedGame& game, StepRange steps) {
    const auto clock_at = [&](int step) { return game.timeline.at(step).milliseconds() * 1ms; };
    return clock_at(steps.to) - clock_at(steps.from);
}

GifFrames::GifFrames(std::shared_ptr<VerifiedGame> recorded, StepRange steps, Theme theme,
                     SnakeStyle style)
    : recorded_(std::move(recorded)),
      steps_(steps),
      theme_(std::move(theme)),
      style_(style),
      names_(snake_names(recorded_->loaded.recording.header)),
      looks_(distinct_looks(recorded_->loaded.recording.header.looks)),
      game_(recorded_->last),
      frames_(static_cast<int>((opening_hold + playing_time(*recorded_, steps) + closing_hold) /
                               usual_frame_time)) {
    rewind();
    lay_out(theme_.view->choose_cell(gif_cell(game_.maze().size())));
}

void GifFrames::rewind() {
    game_ = recorded_->timeline.at(steps_.from);
    frames_painted_ = 0;
    step_ends_ = now_ + opening_hold;
}

bool GifFrames::shrink(float factor) {
    if (grid_.cell > least_shrunk_cell) {
        lay_out(std::max(least_shrunk_cell, static_cast<int>(factor * real(grid_.cell))));
    } else if (frame_time_ == usual_frame_time) {
        frame_time_ *= 2;
        frames_ /= 2;
    } else {
        return false;
    }
    rewind();
    return true;
}

void GifFrames::lay_out(int cell) {
    const PanelStyle style = theme_.view->panel_style();
    fields_ = hud_fields(scene(), style);
    const int count = static_cast<int>(fields_.size());

    const Point cells = game_.maze().size();
    const Point board{cells.x * cell, cells.y * cell};
    const int panel = height_with_health(game_, gif_panel);
    picture_ = Image(std::max(board.x, narrowest_gif_field * count) + 2 * gif_margin,
                     board.y + panel + 2 * gif_margin);

    Rect area = picture_.bounds().grown(-gif_margin);
    panel_ = style == PanelStyle::strip ? area.cut_bottom(panel)
                                        : area.cut_top(panel).moved({0, -gif_margin / 2});
    grid_ = {area.centred(board.x, board.y).corner(), cells, cell};

    const int width = std::min(panel_.w, widest_gif_field * count);
    field_places_ = divide(panel_.centred(width, panel_.h), count, count);
}

Damage GifFrames::paint_next() {
    take_due_steps();
    const Frame frame{.scene = scene(), .grid = grid_, .now = now_, .for_gif = true};
    Damage damage(picture_.bounds());
    if (frames_painted_ == 0) damage.add_all();
    theme_.view->update(frame, damage);

    std::vector<HudField> fields = hud_fields(frame.scene, theme_.view->panel_style());
    if (fields != fields_) damage.add(panel_);
    fields_ = std::move(fields);

    for (const Rect part : damage.parts()) paint(picture_.canvas().within(part));
    now_ += frame_time_;
    ++frames_painted_;
    return damage;
}

void GifFrames::take_due_steps() {
    while (step_ends_ <= now_ && game_.steps() < steps_.to) {
        step_began_ = step_ends_;
        step_ends_ += game_.step_ms() * 1ms;
        recorded_->timeline.advance(game_);
    }
}

Scene GifFrames::scene() const {
    const GameHeader& header = recorded_->loaded.recording.header;
    const bool gliding = game_.steps() > steps_.from && now_ < step_ends_;
    return {
        .game = &game_,
        .progress = gliding ? seconds(now_ - step_began_) / seconds(step_ends_ - step_began_) : 1,
        .moving = gliding,
        .names = names_,
        .bots = bot_snakes(header),
        .landscape = landscape_of(game_),
        .style = style_,
        .as_published = header.mode == Mode::original,
        .sprint = sprint_clock(game_),
        .own = header.is_all_computer() || !looks_.empty() ? all_snakes
                                                           : first_snakes(header.people()),
        .looks = looks_};
}

void GifFrames::paint(Canvas canvas) {
    canvas.fill(canvas.clip(), theme_.palette.background);
    theme_.view->paint(canvas);
    theme_.view->paint_hud(canvas, panel_, field_places_, fields_, theme_.palette);
}

}  // namespace serpiente
