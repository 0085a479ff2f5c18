#include <fmt/format.h>

#include <cstdint>
#include <vector>

#include "core/error.hpp"
#include "draw/paint/image.hpp"
#include "window/frame_buffer.hpp"

namespace serpiente {
namespace {

class SurfaceBuffer : public FrameBuffer {
public:
    SurfaceBuffer(SDL_Window* window, SDL_Surface* surface)
        : FrameBuffer({surface->w, surface->h}),
          window_(window),
          surface_(surface),
          format_(surface->format->format) {
        if (converts()) staging_ = Image(surface->w, surface->h);
    }

    /// The address alone is not enough: sdl2-compat reuses one for a window of another size.
    [[nodiscard]] bool fits_window() const override {
        return SDL_GetWindowSurface(window_) == surface_ &&
               Rect{0, 0, surface_->w, surface_->h} == bounds() &&
               surface_->format->format == format_;
    }

    Canvas canvas_for(Rect part) override {
        parts_.push_back({part.x, part.y, part.w, part.h});
        if (converts()) return staging_.canvas().within(part);
        return Canvas(static_cast<Color*>(surface_->pixels), surface_->w, surface_->h,
                      surface_->pitch / 4)
            .within(part);
    }

    void show() override {
        if (converts()) {
            for (const SDL_Rect part : parts_) convert(part);
        }
        SDL_UpdateWindowSurfaceRects(window_, parts_.data(), static_cast<int>(parts_.size()));
        parts_.clear();
    }

    [[nodiscard]] std::span<std::byte> memory() override {
        return {static_cast<std::byte*>(surface_->pixels),
                static_cast<std::size_t>(surface_->pitch) * static_cast<std::size_t>(surface_->h)};
    }

private:
    [[nodiscard]] bool converts() const { return !is_like_color(format_); }

    void convert(SDL_Rect part) {
        const auto [x, y, w, h] = part;
        std::byte* target = memory().data() + std::ptrdiff_t{y} * surface_->pitch +
                            std::ptrdiff_t{x} * surface_->format->BytesPerPixel;
        SDL_ConvertPixels(w, h, SDL_PIXELFORMAT_ARGB8888, &staging_.at(x, y), 4 * staging_.width(),
                          surface_->format->format, target, surface_->pitch);
    }

    SDL_Window* window_;
    SDL_Surface* surface_;
    std::uint32_t format_;
    Image staging_;  // Used only where the surface's pixels are not like ours.
    std::vector<SDL_Rect> parts_;
};

}  // namespace

std::unique_ptr<FrameBuffer> surface_buffer(SDL_Window* window) {
    SDL_Surface* surface = SDL_GetWindowSurface(window);
    if (surface == nullptr)
        throw Error(fmt::format("cannot draw in the window: {}", SDL_GetError()));
    return std::make_unique<SurfaceBuffer>(window, surface);
}

}  // namespace serpiente
