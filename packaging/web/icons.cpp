// Writes the icons for a home screen into the current folder. The build runs it under Node.

#include <stb_image_write.h>

#include <cstdint>
#include <fstream>
#include <vector>

#include "draw/pages/logo.hpp"
#include "draw/smooth/logo_snake.hpp"

namespace {

using namespace serpiente;

/// A square of lawn, which the system cuts to its own shape. The snake has `part` of its height.
Image make_square_icon(int size, float part) {
    Image icon(size, size);
    icon.canvas().fill(icon.bounds(), garden_style.ground.floor);
    paint_logo_snake(
        icon.canvas(), icon.bounds().centre(), part * real(size),
        {.skin = garden_style.skins[0], .shadow_opacity = garden_style.shadow_opacity});
    return icon;
}

void write_png(const char* name, const Image& image) {
    std::vector<std::uint8_t> samples;
    for (const Color pixel : image.pixels()) {
        for (const auto channel : {pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()})
            samples.push_back(static_cast<std::uint8_t>(channel));
    }
    std::ofstream file(name, std::ios::binary);
    const auto write = [](void* stream, void* data, int size) {
        static_cast<std::ofstream*>(stream)->write(static_cast<char*>(data), size);
    };
    stbi_write_png_to_func(write, &file, image.width(), image.height(), 4, samples.data(), 0);
}

}  // namespace

int main() {
    write_png("icon-192.png", make_icon(192));
    write_png("icon-512.png", make_icon(512));
    write_png("icon-apple.png", make_square_icon(180, 0.74F));
    write_png("icon-maskable.png", make_square_icon(512, 0.58F));
}
