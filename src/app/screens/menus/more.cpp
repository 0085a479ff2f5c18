#include "app/screens/menus/demo_screen.hpp"
#include "app/screens/menus/links.hpp"
#include "app/screens/menus/listed_games.hpp"
#include "app/screens/menus/usual_game.hpp"
#include "app/screens/sharing/sharing.hpp"

namespace serpiente {
namespace {

/// All that is a level down from the title screen.
class MoreScreen : public DemoScreen {
public:
    using DemoScreen::DemoScreen;

    void appear() override { unfinished_.refresh(); }

    bool update() override {
        unfinished_.poll();
        return unfinished_.waiting();
    }

    [[nodiscard]] Page page() const override {
        Page page{.title = tr("More"), .hints = context.keys.menu_hints()};
        page.items = {link_item("help", MenuPicture::help, tr("How to play"),
                                tr("The rules, on one page."), opens(context, help_screen)),
                      link_item("practice", MenuPicture::practice, tr("Practice"),
                                tr("A game that you can rewind, even after a crash."),
                                [this] { play_usual_game(context, Mode::practice); }),
                      link_item("watch", MenuPicture::watch, tr("Watch"),
                                tr("See the autopilot fill the board."),
                                opens_with_mazes(context, new_watch_screen))};
        if (context.platform.shows_editor) {
            page.items.push_back(link_item("editor", MenuPicture::editor, tr("Editor"),
                                           tr("Draw a maze of your own."),
                                           [this] { open_editor(context, ""); }));
        }
        page.items.push_back(link_item("originals", MenuPicture::originals, tr("The originals"),
                                       tr("The two tutorials' games, as they were published."),
                                       opens(context, choose_original_screen)));
        if (!context.platform.show_files) {
            page.items.push_back(link_item("files", MenuPicture::files, tr("Your files"),
                                           tr("Back up all that you have, or restore it."),
                                           opens(context, your_files_screen)));
        }
        if (const std::size_t count = unfinished_.games().size(); count > 0) {
            page.items.push_back(link_item(
                "unfinished", MenuPicture::resume, tr("Unfinished games"),
                tr("Every game that you can continue."), opens(context, unfinished_screen)));
            page.items.back().value = std::to_string(count);
        }
        return page;
    }

private:
    ListedGames unfinished_{context, context.storage.unfinished};
};

}  // namespace

std::unique_ptr<Screen> more_screen(Context& context) {
    return std::make_unique<MoreScreen>(context);
}

}  // namespace serpiente
