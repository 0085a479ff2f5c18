#include <algorithm>

#include "app/screens/menus/preview.hpp"
#include "app/screens/screens.hpp"
#include "app/text/translation.hpp"

namespace serpiente {
namespace {

constexpr int longest_floor = Maze::max_side - 2;  // The outer wall takes the rest.
constexpr std::array size_increments{1, 10, 100};

class FieldSizeScreen : public Screen {
public:
    FieldSizeScreen(Context& shared, GameChoice game, MazeSummary field,
                    std::function<void(Point)> set)
        : Screen(shared),
          game_(std::move(game)),
          size_(game_.size.value_or(Point{})),
          field_(std::move(field)),
          set_(std::move(set)) {}

    bool update() override { return preview_.show_opening(context, game_, field_); }

    [[nodiscard]] Page page() const override {
        const std::string note = tr_plural("From {1} to {0} cell.", "From {1} to {0} cells.",
                                           longest_floor, Maze::min_side);
        return {.title = tr("Field"),
                .body = FormBody{.caption = fmt::format("{} × {}", size_.x, size_.y),
                                 .problem = preview_.problem()},
                .items = {choice(tr("Width"), std::to_string(size_.x), note,
                                 method(&FieldSizeScreen::change_side, &Point::x)),
                          choice(tr("Height"), std::to_string(size_.y), note,
                                 method(&FieldSizeScreen::change_side, &Point::y)),
                          choice(tr("Change by"), std::to_string(increment_),
                                 tr("How many cells each press adds or takes away."),
                                 method(&FieldSizeScreen::change_increment)),
                          button(tr("Done"), [this] { context.navigator.close(); })},
                .hints = context.keys.form_hints(tr("Done"))};
    }

    [[nodiscard]] Scene scene() const override { return {.game = preview_.game()}; }

    bool handle(Input input) override {
        if (input.action != Action::confirm || input.by_pointer || input.repeat) return false;
        context.play(SoundEffect::menu_select);
        context.navigator.close();
        return true;
    }

private:
    void change_side(int Point::* side, int delta) {
        size_.*side = std::clamp(size_.*side + delta * increment_, Maze::min_side, longest_floor);
        game_.size = size_;
        set_(size_);
    }

    void change_increment(int delta) { increment_ = cycle(size_increments, increment_, delta); }

    GameChoice game_;
    Point size_;
    MazeSummary field_;
    std::function<void(Point)> set_;
    int increment_ = 1;
    Preview preview_;
};

}  // namespace

std::unique_ptr<Screen> field_size_screen(Context& context, GameChoice game, MazeSummary field,
                                          std::function<void(Point)> set) {
    return std::make_unique<FieldSizeScreen>(context, std::move(game), std::move(field),
                                             std::move(set));
}

}  // namespace serpiente
