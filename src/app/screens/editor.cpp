#include <algorithm>
#include <utility>

#include "app/editor/document.hpp"
#include "app/messages.hpp"
#include "app/new_game.hpp"
#include "app/screens/screens.hpp"
#include "app/wording.hpp"

namespace serpiente {
namespace {

constexpr auto key_1 = 30;  // The USB usage numbers of the keys 1 to 9 run on from this.
constexpr auto key_delete = static_cast<Key>(76);

std::string describe_fault(Fault fault) {
    switch (fault) {
            // clang-format off
        case Fault::no_start: return tr("The maze needs a start.");
        case Fault::too_many_starts: return tr("A maze has at most six starts.");
        case Fault::start_has_no_room: return tr("A start needs two free cells behind it.");
        case Fault::portal_shape: return tr("A portal is a rectangle that does not touch its twin.");
        case Fault::portal_unpaired: return tr("This needs a partner: a portal, or a portal's exit.");
        case Fault::portal_sizes: return tr("Twin portals must be the same size.");
        case Fault::too_many_portals: return tr("Only two go together: twins, or a portal and an exit.");
        case Fault::dead_end: return tr("This start faces a dead end.");
        case Fault::food_unreachable: return tr("Food can appear here, out of a start's reach.");
        case Fault::no_way_back: return tr("Food can appear here, with no way back.");
        case Fault::no_room_for_food: return tr("Some rules have no room for their food here.");
        case Fault::grid: break;
            // clang-format on
    }
    return tr("This game cannot be played in this maze.");
}

std::pair<std::string, std::string> describe_tool(Tool tool) {
    switch (tool) {
            // clang-format off
        case Tool::pencil: return {tr("Pencil"), tr("Draws wall. The right button, or Delete, rubs out.")};
        case Tool::line: return {tr("Line"), tr("Draws a wall from one cell to another.")};
        case Tool::rectangle: return {tr("Rectangle"), tr("Draws a room from one corner to the other.")};
        case Tool::fill: return {tr("Fill"), tr("Turns a stretch of floor into wall, or of wall into floor.")};
        case Tool::eraser: return {tr("Eraser"), tr("Turns anything into floor.")};
        case Tool::start: return {tr("Snake"), tr("Places a start. Use it again to turn the snake.")};
        case Tool::portal: return {tr("Portal"), tr("Places a portal. The next one is its twin.")};
        case Tool::exit: break;
            // clang-format on
    }
    return {tr("One-way exit"), tr("Gives a lone portal an exit, making it one-way.")};
}

class EditorScreen : public Screen {
public:
    EditorScreen(Context& shared, Document document)
        : Screen(shared),
          document_(std::move(document)),
          cursor_{editor().size().x / 2, editor().size().y / 2} {}

    Page page() override {
        if (!editor().stroking()) document_.keep();
        cursor_ = {std::clamp(cursor_.x, 0, editor().size().x - 1),
                   std::clamp(cursor_.y, 0, editor().size().y - 1)};

        Page page{.layout = Page::Layout::editor, .title = document_.title()};
        page.sketch = editor().sketch();
        const Point floor = page.sketch->plan.floor_size();
        page.subtitle = fmt::format("{} × {} · {}, {}", floor.x, floor.y, cursor_.x, cursor_.y);
        if (document_.unsaved()) page.subtitle = tr("Not saved") + " · " + page.subtitle;
        page.cursor = cursor_;
        page.mirror = editor().mirror;
        page.items = toolbar();
        for (const Warning& finding : page.sketch->findings) {
            const Remark remark{finding.at, describe_fault(finding.fault)};
            if (std::ranges::count(page.remarks, remark) == 0) page.remarks.push_back(remark);
        }
        page.text = describe_tool(editor().tool).second;
        if (std::ranges::count(page.sketch->barren, true) != 0)
            page.text += ' ' + tr("Food never appears on shaded cells.");

        page.hints = {
            context.hint({Action::up, Action::down, Action::left, Action::right}, tr("Move")),
            context.hint({Action::confirm}, drawing_hint()),
            context.hint({Action::other}, tr("Play")),
            context.hint({Action::back}, editor().stroking() ? tr("Cancel") : tr("Menu"))};
        if (context.gamepad_in_use) {
            page.hints.insert(page.hints.begin() + 2,
                              context.hint({Action::earlier, Action::later}, tr("Tool")));
        }
        return page;
    }

    bool capture(Press press) override {
        const int digit = static_cast<int>(press.key) - key_1;
        if (document_.shortcut(press)) return true;
        if (press.key == key_delete || press.key == Key::backspace) {
            editor().begin_stroke(cursor_, true);
            editor().end_stroke();
        } else if (digit >= 0 && digit <= tool_count) {
            if (!press.repeat) toolbar()[static_cast<std::size_t>(digit)].activate();
        } else {
            return false;
        }
        return true;
    }

    bool handle(Input input) override {
        approach_.reset();  // That press was on a button.
        if (input.by_pointer) return false;
        if (input.direction() != Direction::none) {
            const Point next = cursor_ + offset(input.direction());
            if (editor().sketch()->plan.contains(next)) cursor_ = next;
            editor().extend_stroke(cursor_);
        } else if (input.action == Action::earlier || input.action == Action::later) {
            const int step = input.action == Action::later ? 1 : tool_count - 1;
            choose(static_cast<Tool>((static_cast<int>(editor().tool) + step) % tool_count));
        } else if (!input.repeat) {
            act(input.action);
        }
        return true;
    }

    /// A key draws for as long as it is held. Lines and rectangles wait for a second press.
    void release(Input input) override {
        if (input.action == Action::confirm && !two_ended()) editor().end_stroke();
    }

    /// A drag may begin beside the grid, and starts to draw when it gets there.
    void point(Pointer pointer) override {
        if (pointer.phase == Pointer::Phase::down) approach_ = pointer;
        if (editor().sketch()->plan.contains(pointer.cell)) {
            cursor_ = pointer.cell;
            if (const auto press = std::exchange(approach_, std::nullopt))
                editor().begin_stroke(drags() ? press->cell : cursor_, press->secondary);
        } else if (editor().freehand() && approach_) {
            approach_->cell = pointer.cell;
        }
        editor().extend_stroke(pointer.cell);
        if (pointer.phase == Pointer::Phase::up) interrupt();
    }

    void interrupt() override {
        approach_.reset();
        editor().end_stroke();
    }

private:
    Editor& editor() { return document_.editor(); }

    bool two_ended() { return editor().tool == Tool::line || editor().tool == Tool::rectangle; }

    std::string drawing_hint() {
        if (editor().freehand()) return tr("Hold to draw");
        return editor().stroking() && two_ended() ? tr("Done") : tr("Draw");
    }

    /// Whether the tool draws from one place to another, and not at one place.
    bool drags() { return editor().tool != Tool::fill && editor().tool != Tool::start; }

    void choose(Tool tool) {
        editor().end_stroke();
        editor().tool = tool;
    }

    std::vector<Item> toolbar() {
        std::vector<Item> items;
        const auto add = [&](std::string label, std::string key, bool on, Handler<> activate) {
            items.push_back({.kind = Item::Kind::tool,
                             .label = std::move(label),
                             .value = context.gamepad_in_use ? "" : std::move(key),
                             .on = on,
                             .activate = std::move(activate)});
        };
        for (int i = 0; i < tool_count; ++i) {
            const auto tool = static_cast<Tool>(i);
            add(describe_tool(tool).first, std::to_string(i + 1), editor().tool == tool,
                [this, tool] { choose(tool); });
        }
        add(mirror_title(editor().mirror), std::to_string(tool_count + 1), false,
            [this] { editor().next_mirror(); });
        add(tr("Undo"), "Ctrl+Z", false, [this] { editor().undo(); });
        add(tr("Redo"), "Ctrl+Y", false, [this] { editor().redo(); });
        add(tr("Save"), "Ctrl+S", false, [this] { document_.save(); });
        return items;
    }

    void act(Action action) {
        if (action == Action::confirm) {
            editor().stroking() ? editor().end_stroke() : editor().begin_stroke(cursor_);
        } else if (action == Action::other) {
            try_it();
        } else if (action == Action::back && editor().stroking()) {
            editor().cancel_stroke();
        } else if (action == Action::back || action == Action::pause) {
            editor().end_stroke();
            context.open(editor_menu_screen(context, document_));
        }
    }

    void try_it() {
        editor().end_stroke();
        document_.keep();
        const auto sketch = editor().sketch();
        if (!sketch->maze) return context.say(describe_fault(sketch->findings.front().fault));

        GameChoice choice = context.settings().game;
        choice.wrap = false;
        MazeEntry maze{.id = document_.title(), .file = {editor().maze(), sketch->maze}};
        maze.file.source = maze.id;
        context.attempt(tr("This game cannot be played in this maze."), [&] {
            Match match{plan_game(choice, maze)};
            match.header.mode = "trial";
            context.open(play_screen(context, std::move(match)));
        });
    }

    Document document_;
    Point cursor_;
    std::optional<Pointer> approach_;  // A button that is down, and has yet to reach the grid.
};

}  // namespace

std::unique_ptr<Screen> editor_screen(Context& context, const std::string& name_or_path) {
    return std::make_unique<EditorScreen>(context, name_or_path.empty()
                                                       ? Document::latest(context)
                                                       : Document::open(context, name_or_path));
}

}  // namespace serpiente
