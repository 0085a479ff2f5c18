#include <algorithm>
#include <ranges>
#include <utility>

#include "app/screens/sharing/sharing.hpp"
#include "app/text/phrases.hpp"

namespace serpiente {
namespace {

constexpr std::int64_t gif_milliseconds = 10'000;

/// The first step at which a game's clock has reached a time, or else its last.
int step_at_time(Timeline& timeline, std::int64_t milliseconds) {
    const auto steps = std::views::iota(0, timeline.steps());
    const auto is_sooner = [&](int step) {
        return timeline.at(step).milliseconds() < milliseconds;
    };
    return static_cast<int>(std::ranges::partition_point(steps, is_sooner) - steps.begin());
}

class ShareMenuScreen : public Screen {
public:
    ShareMenuScreen(Context& shared, std::shared_ptr<VerifiedGame> game, Game shown)
        : Screen(shared), game_(std::move(game)), shown_(std::move(shown)) {
        // Near the start of a game, the GIF is of its first ten seconds.
        Timeline& timeline = game_->timeline;
        const std::int64_t end = std::max(shown_.milliseconds(), gif_milliseconds);
        from_ = step_at_time(timeline, end - gif_milliseconds);
        to_ = step_at_time(timeline, end);
        times_ = clock_text(timeline.at(from_)) + "–" + clock_text(timeline.at(to_));
    }

    [[nodiscard]] Page page() const override {
        Page page{.title = tr("Share"),
                  .body = FormBody{.caption = maze_title(game_->loaded.recording.header.maze_name)},
                  .hints = context.keys.menu_hints()};
        page.items.push_back(button(tr("Share a link"),
                                    tr("A friend can watch the whole game, or race its ghost."),
                                    method(&ShareMenuScreen::share_link)));
        page.items.back().value = clock_text(0) + "–" + clock_text(game_->last);
        if (context.platform.prepare_gif) {
            page.items.push_back(button(tr("Save a GIF"),
                                        tr("Ten seconds of the game, up to where you stopped it."),
                                        method(&ShareMenuScreen::save_gif)));
            page.items.back().value = times_;
        }
        return page;
    }

    [[nodiscard]] Scene scene() const override { return {.game = &shown_}; }

private:
    void share_link() {
        share_game(context, [game = game_] { return game->loaded; });
    }

    void save_gif() {
        const Settings& settings = context.settings();
        make_gif(context,
                 {game_, from_, to_, settings.theme, settings.style, context.storage.folders});
    }

    std::shared_ptr<VerifiedGame> game_;
    Game shown_;
    int from_ = 0;
    int to_ = 0;
    std::string times_;  // Of those two steps.
};

}  // namespace

std::unique_ptr<Screen> share_menu_screen(Context& context, std::shared_ptr<VerifiedGame> game,
                                          Game shown) {
    return std::make_unique<ShareMenuScreen>(context, std::move(game), std::move(shown));
}

}  // namespace serpiente
