// The floor for bench/light: an SDL window of the game's size that shows one picture and waits.

#include <SDL.h>

int main() {
    if (SDL_Init(SDL_INIT_VIDEO) != 0) return 1;
    SDL_Window* window =
        SDL_CreateWindow("Bare", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 1280, 800, 0);
    SDL_Surface* surface = SDL_GetWindowSurface(window);
    if (surface == nullptr) return 1;

    // The benchmark knows a picture by its having more than two colours.
    for (int y = 0; y < surface->h; y += 100) {
        const SDL_Rect stripe{0, y, surface->w, 100};
        const auto green = static_cast<Uint8>(y / 4);
        SDL_FillRect(surface, &stripe, SDL_MapRGB(surface->format, 40, green, 90));
    }
    SDL_UpdateWindowSurface(window);

    for (SDL_Event event; SDL_WaitEvent(&event) != 0 && event.type != SDL_QUIT;) {
        if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_EXPOSED)
            SDL_UpdateWindowSurface(window);
    }
    return 0;
}
