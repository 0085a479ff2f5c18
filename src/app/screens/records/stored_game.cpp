#include <utility>

#include "app/screens/menus/preview.hpp"
#include "app/screens/records/game_kinds.hpp"
#include "app/screens/records/records.hpp"
#include "app/screens/sharing/sharing.hpp"
#include "app/text/phrases.hpp"
#include "app/text/translation.hpp"
#include "app/ui/text_entry.hpp"

namespace serpiente {
namespace {

constexpr std::size_t longest_game_title = 30;

Path path_of(const Context& context, const GameSummary& game) {
    return context.storage.folders.games() / game.file;
}

class StoredGameScreen : public Screen {
public:
    StoredGameScreen(Context& shared, GameSummary game) : Screen(shared), game_(std::move(game)) {}

    bool update() override { return preview_.show_last_position(context, game_); }

    [[nodiscard]] Page page() const override {
        Page page{.title = local_time(game_.date),
                  .body = FormBody{.caption = result()},
                  .hints = name_.open() ? context.keys.typing_hints() : context.keys.menu_hints()};
        page.items.push_back(button(tr("Watch"), [this] {
            open_viewer(context, std::bind_front(load_recording, path_of(context, game_)));
        }));
        if (game_.snakes == 1) {
            page.items.push_back(
                button(tr("Race its ghost"), [this] { race_stored_game(context, game_); }));
        }
        page.items.push_back(button(tr("Share"), [this] {
            share_game(context, std::bind_front(load_recording, path_of(context, game_)));
        }));
        page.items.push_back(name_.item(tr_context("of a game or a maze", "Name"), title_,
                                        method(&StoredGameScreen::rename)));
        page.items.push_back(button(tr("Delete"), method(&StoredGameScreen::remove)));
        for (MenuItem& item : page.items) item.note = describe_game(game_);
        return page;
    }

    [[nodiscard]] Scene scene() const override { return {.game = preview_.game()}; }

    [[nodiscard]] std::size_t text_limit() const override { return name_.limit(); }
    bool capture(Press press) override { return name_.capture(press); }
    bool handle(Input input) override { return name_.handle(input); }
    void type(std::string_view text) override { name_.type(text); }

private:
    void rename() {
        name_.start(title_, longest_game_title, [this](const std::string& title) {
            if (title == title_) return;
            const auto work = [title, path = path_of(context, game_)] {
                rename_game(path, title);
                return title;
            };
            change_file(
                context, context.storage.game_writer, work,
                [this](const std::string& written) { title_ = written; },
                notice_on_error(context, tr("It cannot be renamed.")));
        });
    }

    void remove() {
        offer_to_delete(context, context.storage.game_writer,
                        {.question = tr("Delete this game?"),
                         .subject = (title_.empty() ? saved_game_title(game_) : title_) + '\n' +
                                    result() + " · " + local_time(game_.date),
                         .warning = tr("It cannot be brought back. Any star, medal or achievement "
                                       "that needs it goes too."),
                         .erase = std::bind_front(delete_file, path_of(context, game_)),
                         .game = game_});
    }

    [[nodiscard]] std::string result() const {
        if (game_.sprint) return saved_game_progress(game_);
        return tr("Score {} after {}", game_.score, clock_text(game_.milliseconds));
    }

    GameSummary game_;
    std::string title_ = game_.title;
    Preview preview_;
    TextEntry name_;
};

}  // namespace

void race_stored_game(Context& context, const GameSummary& game) {
    load_verified(context, std::bind_front(load_recording, path_of(context, game)),
                  [&context](std::shared_ptr<VerifiedGame> ghost) {
                      context.navigator.open(play_screen(context, race_against(std::move(ghost))));
                  });
}

std::unique_ptr<Screen> stored_game_screen(Context& context, GameSummary game) {
    return std::make_unique<StoredGameScreen>(context, std::move(game));
}

}  // namespace serpiente
