#include "window/window_placement.hpp"

#include <algorithm>
#include <utility>

namespace serpiente {
namespace {

constexpr Point usual_size{1280, 800};  // XSnake's 80×40 board at 16 pixels a cell.
constexpr int title_bar_room = 32;

}  // namespace

Point usual_window_size(Point desktop) {
    const int width =
        desktop.x > usual_size.x ? std::max(usual_size.x, desktop.y * 9 / 10) : desktop.x * 15 / 16;
    const int height = std::min(width * usual_size.y / usual_size.x, desktop.y * 15 / 16 - 20);
    return {std::min(width, desktop.x), height};
}

Point fixed_window_size(const FixedWindow& fixed, Point desktop) {
    const int board_room = desktop.y - 2 * title_bar_room - fixed.panel_height;
    const int fitting = std::min(desktop.x / fixed.cells.x, board_room / fixed.cells.y);
    const int cell = std::clamp(fitting / 2 * 2, 1, fixed.largest_cell);
    return {std::max(least_window_size.x, fixed.cells.x * cell),
            std::max(least_window_size.y, fixed.cells.y * cell + fixed.panel_height)};
}

Point desktop_size(int display) {
    SDL_Rect desktop{0, 0, usual_size.x, usual_size.y};
    SDL_GetDisplayUsableBounds(display, &desktop);
    return {desktop.w, desktop.h};
}

void WindowPlacement::update(SDL_Window* window, const std::optional<FixedWindow>& fixed,
                             bool resizable) {
    if (fixed != fixed_) {
        if (fixed_) release(window);
        if (fixed) fix(window, *fixed);
        fixed_ = fixed;
    }
    resizable = resizable && !fixed;
    if (std::exchange(resizable_, resizable) != resizable)
        SDL_SetWindowResizable(window, resizable ? SDL_TRUE : SDL_FALSE);
    if (!fixed && std::exchange(was_maximized_, false)) SDL_MaximizeWindow(window);
}

void WindowPlacement::fix(SDL_Window* window, const FixedWindow& fixed) {
    was_maximized_ = (SDL_GetWindowFlags(window) & SDL_WINDOW_MAXIMIZED) != 0;
    if (was_maximized_) SDL_RestoreWindow(window);
    SDL_GetWindowPosition(window, &before_.x, &before_.y);
    SDL_GetWindowSize(window, &before_.w, &before_.h);

    const int display = std::max(0, SDL_GetWindowDisplayIndex(window));
    const Point desktop = desktop_size(display);
    const Point size = fixed_window_size(fixed, desktop);
    const auto centre =
        static_cast<int>(SDL_WINDOWPOS_CENTERED_DISPLAY(static_cast<unsigned>(display)));
    if (Point{before_.w, before_.h} == size) {  // It opened fixed, and has had no other size.
        const Point usual = usual_window_size(desktop);
        before_ = {centre, centre, usual.x, usual.y};
    }
    SDL_SetWindowSize(window, size.x, size.y);
    SDL_SetWindowPosition(window, centre, centre);
}

void WindowPlacement::release(SDL_Window* window) const {
    SDL_SetWindowSize(window, before_.w, before_.h);
    SDL_SetWindowPosition(window, before_.x, before_.y);
}

}  // namespace serpiente
