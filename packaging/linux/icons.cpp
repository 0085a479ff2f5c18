// Writes the program's icon as an icon theme has it: icons FOLDER NAME SIZE...

#include <fmt/format.h>
#include <stb_image_write.h>

#include <algorithm>
#include <span>

#include "draw/pages/logo.hpp"
#include "store/files.hpp"

namespace {

using namespace serpiente;

/// In a PNG the colours are not multiplied by alpha.
std::string with_alpha(const Image& image) {
    std::vector<std::uint8_t> samples;
    for (const Color pixel : image.pixels()) {
        for (const std::uint32_t channel : {pixel.red(), pixel.green(), pixel.blue()}) {
            const std::uint32_t whole = channel * 255 / std::max(pixel.alpha(), 1U);
            samples.push_back(static_cast<std::uint8_t>(std::min(whole, 255U)));
        }
        samples.push_back(static_cast<std::uint8_t>(pixel.alpha()));
    }
    std::string png;
    const auto append = [](void* text, void* data, int size) {
        static_cast<std::string*>(text)->append(static_cast<char*>(data),
                                                static_cast<std::size_t>(size));
    };
    stbi_write_png_to_func(append, &png, image.width(), image.height(), 4, samples.data(), 0);
    return png;
}

}  // namespace

int main(int argc, char** argv) try {
    const std::span words(argv, static_cast<std::size_t>(argc));
    if (words.size() < 4) throw std::runtime_error("usage: icons FOLDER NAME SIZE...");
    for (const char* size : words.subspan(3)) {
        const Path folder = Path(words[1]) / fmt::format("{0}x{0}", size) / "apps";
        make_folder(folder);
        write_file(folder / fmt::format("{}.png", words[2]),
                   with_alpha(make_icon(std::stoi(size))));
    }
} catch (const std::exception& error) {
    std::puts(error.what());
    return 1;
}
