#pragma once

#include "support/app_fixture.hpp"

namespace serpiente {

/// A new user who works the editor's screen.
class EditorFixture : public AppFixture {
protected:
    /// As `serpiente edit NAME` does.
    void edit(const std::string& name = "") {
        player->settle();
        player->app.open(editor_screen(player->app.context(), name), player->now);
    }

    void control(char32_t letter) {
        player->app.press({.shortcut = letter}, player->now);
        if (player->waits_for_reading) player->settle();
    }

    /// Presses a mouse button at the first cell, and lets it go at the last.
    void drag(const std::vector<Point>& cells, bool secondary = false) {
        player->wait_out_double_click();
        player->app.point({Pointer::Phase::down, cells.front(), secondary}, player->now);
        for (const Point cell : cells) player->app.point({Pointer::Phase::move, cell}, player->now);
        player->app.point({Pointer::Phase::up, cells.back(), secondary}, player->now);
    }

    void from_menu(std::string_view label) {
        player->press("Escape");
        player->click(label);
    }

    void rename(std::string_view name) {
        from_menu("Name");
        for (int i = 0; i < 40; ++i) player->press("Backspace");
        player->app.type(name, player->now);
        player->press("Enter Escape");
    }

    /// Throws unless the editor itself is showing.
    [[nodiscard]] const EditorBody& body() const {
        return std::get<EditorBody>(player->page().body);
    }

    /// Some of a row of the grid that is being shown.
    [[nodiscard]] std::string cells(Point from, std::size_t count = 1) const {
        const auto* menu = player->page().as<FormBody>();
        return (menu != nullptr ? menu->sketch : body().sketch)
            ->tiles.rows()
            .at(from.y)
            .substr(from.x, count);
    }

    [[nodiscard]] std::vector<std::string> names_in(const Path& folder) {
        player->settle();
        std::vector<std::string> names;
        for (const Path& path : list_folder(folder)) names.push_back(path.filename());
        return names;
    }
};

}  // namespace serpiente
