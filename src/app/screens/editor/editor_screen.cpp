#include <algorithm>
#include <utility>

#include "app/editor/document.hpp"
#include "app/screens/screens.hpp"
#include "app/text/phrases.hpp"
#include "app/text/translation.hpp"
#include "play/new_game.hpp"

namespace serpiente {
namespace {

constexpr auto key_1 = 30;  // The USB usage numbers of the keys 1 to 9 run on from this.
constexpr auto key_delete = static_cast<Key>(76);

struct ToolText {
    std::string name;
    std::string tip;
};

ToolText describe_tool(Tool tool, bool has_keys = false) {
    switch (tool) {
            // clang-format off
        case Tool::pencil: return {tr("Pencil"), has_keys ? tr("Draws wall. The right button, or Delete, rubs out.") : tr("Draws wall.")};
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

/// The grid being drawn on, with its cursor and its toolbar.
class EditorScreen : public Screen {
public:
    EditorScreen(Context& shared, Document document)
        : Screen(shared),
          document_(std::move(document)),
          cursor_{editor().size().x / 2, editor().size().y / 2} {}

    /// The program may end in the middle of a stroke.
    ~EditorScreen() override {
        editor().end_stroke();
        document_.update_draft();
    }

    [[nodiscard]] Page page() const override {
        Page page{.title = document_.title(), .body = body(), .items = toolbar()};
        page.hints = {
            context.keys.hint({Action::up, Action::down, Action::left, Action::right}, tr("Move")),
            context.keys.hint({Action::confirm}, drawing_hint()),
            context.keys.hint({Action::secondary}, tr("Play")),
            context.keys.hint({Action::back}, editor().stroking() ? tr("Cancel") : tr("Menu"))};
        if (context.keys.gamepad_in_use) {
            page.hints.insert(page.hints.begin() + 2,
                              context.keys.hint({Action::earlier, Action::later}, tr("Tool")));
        }
        return page;
    }

    bool update() override {
        document_.update_draft();
        sketch_ = editor().sketch();
        cursor_ = editor().nearest_cell(cursor_);
        return false;
    }

    bool capture(Press press) override {
        const int digit = static_cast<int>(press.key) - key_1;
        if (document_.shortcut(press)) return true;
        if (press.key == key_delete || press.key == Key::backspace) {
            editor().begin_stroke(cursor_, true);
            editor().end_stroke();
        } else if (digit >= 0 && digit <= tool_count) {
            if (!press.repeat) toolbar()[static_cast<std::size_t>(digit)].activate(*this);
        } else {
            return false;
        }
        return true;
    }

    bool handle(Input input) override {
        pending_press_.reset();  // That press was on a button.
        if (input.by_pointer) return false;
        if (input.direction() != Direction::none) {
            cursor_ = editor().nearest_cell(cursor_ + offset(input.direction()));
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
        if (pointer.phase == Pointer::Phase::down) pending_press_ = pointer;
        if (sketch_->tiles.contains(pointer.cell)) {
            cursor_ = pointer.cell;
            if (const auto press = std::exchange(pending_press_, std::nullopt))
                editor().begin_stroke(drags() ? press->cell : cursor_, press->secondary);
        } else if (editor().freehand() && pending_press_) {
            pending_press_->cell = pointer.cell;
        }
        editor().extend_stroke(pointer.cell);
        if (pointer.phase == Pointer::Phase::up) interrupt();
    }

    /// The key for `back` opens the menu, from which it would only come back here.
    bool handle_browser_back() override {
        context.navigator.close();
        return true;
    }

    void interrupt() override {
        pending_press_.reset();
        editor().end_stroke();
    }

private:
    Editor& editor() { return document_.editor(); }
    [[nodiscard]] const Editor& editor() const { return document_.editor(); }

    [[nodiscard]] EditorBody body() const {
        EditorBody body{.sketch = sketch_, .cursor = cursor_, .mirror = editor().mirror};
        const Point floor = sketch_->tiles.floor_size();
        body.status = fmt::format("{} × {} · {}, {}", floor.x, floor.y, cursor_.x, cursor_.y);
        if (document_.unsaved()) body.status = tr("Not saved") + " · " + body.status;
        body.tip = describe_tool(editor().tool, context.keys.keyboard_in_use()).tip;
        if (context.keys.finger_in_use) body.tip += ' ' + tr("Two fingers zoom and move the maze.");
        if (std::ranges::count(sketch_->no_food_cells, true) != 0)
            body.tip += ' ' + tr("Food never appears on shaded cells.");
        for (const MazeWarning& finding : sketch_->findings) {
            const Remark remark{finding.at, translate_message(describe(finding.fault))};
            if (std::ranges::count(body.remarks, remark) == 0) body.remarks.push_back(remark);
        }
        return body;
    }

    [[nodiscard]] bool two_ended() const {
        return editor().tool == Tool::line || editor().tool == Tool::rectangle;
    }

    [[nodiscard]] std::string drawing_hint() const {
        if (editor().freehand()) return tr("Hold to draw");
        return editor().stroking() && two_ended() ? tr("Done") : tr("Draw");
    }

    /// Whether the tool draws from one place to another, and not at one place.
    bool drags() { return editor().tool != Tool::fill && editor().tool != Tool::start; }

    void choose(Tool tool) {
        editor().end_stroke();
        editor().tool = tool;
    }

    void next_mirror() { editor().next_mirror(); }
    void undo() { editor().undo(); }
    void redo() { editor().redo(); }
    void save() { document_.save(); }

    [[nodiscard]] std::vector<MenuItem> toolbar() const {
        std::vector<MenuItem> items;
        const auto add = [&](std::string label, std::string key, bool on, Handler<> activate) {
            items.push_back({.kind = MenuItem::Kind::tool,
                             .label = std::move(label),
                             .value = context.keys.keyboard_in_use() ? std::move(key) : "",
                             .on = on,
                             .activate = std::move(activate)});
        };
        for (int i = 0; i < tool_count; ++i) {
            const auto tool = static_cast<Tool>(i);
            add(describe_tool(tool).name, std::to_string(i + 1), editor().tool == tool,
                method(&EditorScreen::choose, tool));
        }
        add(mirror_title(editor().mirror), std::to_string(tool_count + 1), false,
            method(&EditorScreen::next_mirror));
        add(tr("Undo"), "Ctrl+Z", false, method(&EditorScreen::undo));
        add(tr("Redo"), "Ctrl+Y", false, method(&EditorScreen::redo));
        add(tr("Save"), "Ctrl+S", false, method(&EditorScreen::save));
        return items;
    }

    void act(Action action) {
        if (action == Action::confirm) {
            editor().stroking() ? editor().end_stroke() : editor().begin_stroke(cursor_);
        } else if (action == Action::secondary) {
            play_trial();
        } else if (action == Action::back && editor().stroking()) {
            editor().cancel_stroke();
        } else if (action == Action::back || action == Action::pause) {
            editor().end_stroke();
            context.navigator.open(editor_menu_screen(context, document_));
        }
    }

    void play_trial() {
        editor().end_stroke();
        document_.update_draft();
        const auto sketch = editor().sketch();
        if (!sketch->maze)
            return context.notices.show_now(
                translate_message(describe(sketch->findings.front().fault)));

        GameChoice choice = context.chosen_game();
        choice.wrap = false;
        choice.goal = 0;
        MazeEntry maze{.id = document_.title(), .file = {editor().maze(), sketch->maze}};
        maze.file.source = maze.id;
        context.notices.attempt(tr("This game cannot be played in this maze."), [&] {
            PlayRequest request{plan_with_suitable_twists(choice, maze)};
            request.header.mode = Mode::trial;
            context.navigator.open(play_screen(context, std::move(request)));
        });
    }

    Document document_;
    std::shared_ptr<const Sketch> sketch_;
    Point cursor_;
    std::optional<Pointer> pending_press_;  // A button that is down, and has yet to reach the grid.
};

}  // namespace

void open_editor(Context& context, const std::string& name_or_path) {
    const auto read = [=](const MazeOpener& opener) { return opener.open(name_or_path); };
    load_document(context, read, [&context](Document document) {
        context.navigator.open(std::make_unique<EditorScreen>(context, std::move(document)));
    });
}

std::unique_ptr<Screen> editor_screen(Context& context, const std::string& name_or_path) {
    const MazeOpener opener{context.storage.folders, tr("My maze")};
    return std::make_unique<EditorScreen>(context, Document(context, opener.open(name_or_path)));
}

}  // namespace serpiente
