// The ways into a room.

#include <utility>

#include "app/screens/menus/demo_screen.hpp"
#include "app/screens/online/online.hpp"
#include "app/ui/text_entry.hpp"
#include "store/last_room.hpp"

namespace serpiente {
namespace {

/// `prepare` is called in the background.
void enter_room(Context& context, const std::function<RoomRequest()>& prepare) {
    const auto read = [prepare, folders = context.storage.folders] {
        RoomRequest request = prepare();
        request.key = key_for_room(folders, request.link.text(), net::made_up_name());
        return std::pair(std::move(request), list_mazes(folders).mazes);
    };
    const auto open = [&context](auto& ready) {
        context.navigator.open(room_screen(context, std::move(ready.first), ready.second));
    };
    load(context, context.storage.maze_worker, read, open,
         notice_on_error(context, tr("The room could not be opened.")));
}

class JoinScreen : public DemoScreen {
public:
    using DemoScreen::DemoScreen;

    void appear() override {
        reading_ = start_task(context.storage.maze_worker, screen_max_wait,
                              std::bind_front(read_last_room, context.storage.folders));
    }

    bool update() override {
        const auto [last, done] = reading_.poll();
        if (last) last_ = net::parse_room_link(last->link);
        const bool has_keyboard = !context.keys.finger_in_use && !context.keys.gamepad_in_use;
        if (done && std::exchange(is_new_, false) && has_keyboard && !last_) ask_for_link();
        return !done;
    }

    [[nodiscard]] Page page() const override {
        Page page{.title = tr("Join"),
                  .body = FormBody{.caption = entry_.open() ? entry_.draft() : typed_},
                  .hints = entry_.open() ? context.keys.typing_hints() : context.keys.menu_hints()};
        page.items = {entry_.item(tr("Link"), typed_, method(&JoinScreen::ask_for_link))};
        page.items.back().note = tr("Type the link that is on the host's screen.");
        if (const auto& paste = context.platform.pasted_text) {
            page.items.push_back(button(tr("Paste a link"),
                                        tr("Use the link that you have copied."),
                                        [this, paste] { join(paste()); }));
        }
        if (last_) {
            page.items.push_back(button(tr("Your last room"), last_->text(),
                                        [this] { join_room(context, *last_); }));
        }
        return page;
    }

    [[nodiscard]] std::size_t text_limit() const override { return entry_.limit(); }
    bool capture(Press press) override { return entry_.capture(press); }
    bool handle(Input input) override { return entry_.handle(input); }
    void type(std::string_view text) override { entry_.type(text); }

private:
    void ask_for_link() {
        constexpr std::size_t longest_link = 200;
        entry_.start(typed_, longest_link, [this](const std::string& text) {
            typed_ = text;
            if (!text.empty()) join(text);
        });
    }

    void join(const std::string& text) const {
        if (const auto link = net::parse_room_link(text)) return join_room(context, *link);
        context.notices.show_now(tr("A room's link has an address, then # and the room's name."));
    }

    TextEntry entry_;
    std::string typed_;
    bool is_new_ = true;
    Task<LastRoom> reading_;
    std::optional<net::RoomLink> last_;
};

}  // namespace

net::RoomChoices usual_room_choices() {
    return {.arena = net::RoomArena::of(*find_built_in_maze(empty_maze_id))};
}

void host_room(Context& context, const MatchOptions& match, const MazeSummary& arena) {
    enter_room(context, [match, arena, host = context.platform.network.host] {
        RoomRequest request{.link = {.room = net::made_up_name()},
                            .choices = {match, net::RoomArena::of(load_maze(arena))}};
        request.choices.match.rivals.clear();  // The seats are for friends.
        request.hosting = host(request.link.room);
        request.link.site = request.hosting->site;
        return request;
    });
}

void join_room(Context& context, const net::RoomLink& link) {
    const Platform& platform = context.platform;
    if (context.room_link == link.text()) return;
    if (!context.room_link.empty()) return context.notices.show_now(tr("Leave this room first."));
    const auto own = net::parse_room_link(platform.site + '#' + link.room);
    if (platform.network.visit && own != link) return platform.network.visit(link.text());
    enter_room(context, [link] { return RoomRequest{link, usual_room_choices()}; });
}

std::unique_ptr<Screen> join_screen(Context& context) {
    return std::make_unique<JoinScreen>(context);
}

}  // namespace serpiente
