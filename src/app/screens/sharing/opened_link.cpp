// What a friend sees on opening a link.

#include <utility>

#include "app/editor/editor.hpp"
#include "app/screens/online/online.hpp"
#include "app/screens/records/game_kinds.hpp"
#include "app/screens/sharing/sharing.hpp"
#include "app/text/phrases.hpp"
#include "formats/link.hpp"
#include "play/new_game.hpp"
#include "store/drafts.hpp"
#include "store/links.hpp"
#include "store/sprints.hpp"

namespace serpiente {
namespace {

/// A visitor who came by the link has nowhere to go back to.
std::vector<Hint> link_hints(const Context& context) {
    std::vector<Hint> hints = context.keys.menu_hints();
    if (context.navigator.size() <= 2) hints.back().label = tr("Menu");
    return hints;
}

class LinkedGameScreen : public Screen {
public:
    LinkedGameScreen(Context& shared, std::shared_ptr<VerifiedGame> game)
        : Screen(shared),
          game_(std::move(game)),
          summary_(
              summarise(game_->loaded.recording, game_->last, is_sprint(game_->last.setup()))) {}

    [[nodiscard]] Page page() const override {
        Page page{.title = tr("A shared game"),
                  .body = FormBody{.caption = caption()},
                  .hints = link_hints(context)};
        page.items.push_back(
            button(tr("Watch"), [this] { context.navigator.open(replay_screen(context, game_)); }));
        if (game_->last.is_solo()) {
            page.items.push_back(button(tr("Race its ghost"), [this] {
                context.navigator.open(play_screen(context, race_against(game_)));
            }));
        }
        for (MenuItem& item : page.items)
            item.note = "Serpiente · " + game_title(game_->loaded.recording.header);
        return page;
    }

    [[nodiscard]] Scene scene() const override { return {.game = &game_->last}; }

private:
    /// Who played it, and how they did.
    [[nodiscard]] std::string caption() const {
        const std::string result = summary_.sprint ? saved_game_progress(summary_)
                                                   : tr("Score {} after {}", summary_.score,
                                                        clock_text(summary_.milliseconds));
        return summary_.player.empty() ? result : summary_.player + " · " + result;
    }

    std::shared_ptr<VerifiedGame> game_;
    GameSummary summary_;
};

/// A maze from a link, which may have been sent before it could be played.
struct LinkedMaze {
    MazeText text;
    std::shared_ptr<const Sketch> sketch;
};

class LinkedMazeScreen : public Screen {
public:
    LinkedMazeScreen(Context& shared, LinkedMaze maze) : Screen(shared), maze_(std::move(maze)) {}

    [[nodiscard]] Page page() const override {
        Page page{.title = tr("A shared maze"),
                  .body = FormBody{.caption = maze_.text.name_or(""), .sketch = maze_.sketch},
                  .hints = link_hints(context)};
        const Point floor = maze_.sketch->tiles.floor_size();
        if (maze_.sketch->maze) {
            page.items.push_back(button(tr("Play"), tr("{} × {} cells", floor.x, floor.y),
                                        method(&LinkedMazeScreen::play)));
        }
        page.items.push_back(button(tr("Keep it"),
                                    maze_.sketch->maze ? tr("You will find it under Custom game.")
                                                       : tr("This maze cannot be played yet."),
                                    method(&LinkedMazeScreen::keep)));
        return page;
    }

private:
    void play() {
        play_maze(context, [file = MazeFile{maze_.text, maze_.sketch->maze}] {
            return MazeEntry{std::string(link_source), file};
        });
    }

    void keep() {
        const auto confirm = [&shared = context](const Path& path) {
            const std::string name = printable(path.filename().string());
            shared.platform.confirm_stored(path, [&shared, name](bool stored) {
                shared.notices.show_now(stored ? tr("Saved as {}.", name)
                                               : tr("{} could not be stored. Download it from Your "
                                                    "files before you close this page.",
                                                    name));
            });
        };
        change_file(context, context.storage.maze_worker,
                    std::bind_front(keep_maze, context.storage.folders, maze_.text), confirm,
                    notice_on_error(context, tr("The maze could not be saved.")));
    }

    LinkedMaze maze_;
};

}  // namespace

void open_link(Context& context, const std::string& link) {
    if (const auto room = net::parse_room_link(link); room && context.platform.network.connect)
        return join_room(context, *room);
    const OnError explain = notice_on_error(context, tr("That link cannot be opened."));
    const auto show_game = [&context](std::shared_ptr<VerifiedGame> game) {
        context.navigator.open(std::make_unique<LinkedGameScreen>(context, std::move(game)));
    };
    const auto read_maze = [link] {
        const MazeText text = parse_maze_text(linked_maze(link), link_source);
        return LinkedMaze{text, Editor(text).sketch()};
    };
    const auto show_maze = [&context](const LinkedMaze& maze) {
        context.navigator.open(std::make_unique<LinkedMazeScreen>(context, maze));
    };
    if (is_maze_link(link)) {
        load(context, context.storage.reader, read_maze, show_maze, explain);
    } else {
        load_verified(context, std::bind_front(load_linked_recording, link), show_game, explain);
    }
}

}  // namespace serpiente
