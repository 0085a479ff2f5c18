#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "draw/board_view.hpp"
#include "draw/pages/illustrations.hpp"
#include "draw/palette.hpp"
#include "store/folders.hpp"

namespace serpiente {

/// How the game is drawn: a palette for the menus, and a view for the board.
struct Theme {
    Palette palette;
    std::unique_ptr<BoardView> view;
    std::unique_ptr<Illustrations> illustrations = std::make_unique<Illustrations>();
};

/// `name` is one of `built_in_themes`.
Theme load_built_in_theme(std::string_view name);

/// A built-in theme by its name, or a user's by its name or folder. Throws Error if it is invalid.
Theme load_theme(const std::string& name, const Folders& folders);

}  // namespace serpiente
