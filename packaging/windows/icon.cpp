// Writes the program's icon, in Windows' format, to the file that its argument names.

#include <array>
#include <fstream>
#include <initializer_list>
#include <string>

#include "draw/pages/logo.hpp"

namespace {

using namespace serpiente;

/// Adds numbers of so many bytes each, the least significant first.
void put(std::string& bytes, int size, std::initializer_list<std::size_t> numbers) {
    for (const std::size_t number : numbers) {
        for (int i = 0; i < size; ++i) bytes += static_cast<char>(number >> (8 * i));
    }
}

/// A header, rows of pixels from the bottom up, and a mask that alpha makes needless.
std::string bitmap(std::size_t side) {
    const Image image = make_icon(static_cast<int>(side));
    std::string bytes;
    put(bytes, 4, {40, side, 2 * side});
    put(bytes, 2, {1, 32});
    put(bytes, 4, {0, 0, 0, 0, 0, 0});
    for (int y = image.height() - 1; y >= 0; --y) {
        for (int x = 0; x < image.width(); ++x) {
            const Color c = image.at(x, y);
            const auto plain = [&](std::uint32_t channel) {
                return std::min(255U, channel * 255 / std::max(c.alpha(), 1U));
            };
            put(bytes, 1, {plain(c.blue()), plain(c.green()), plain(c.red()), c.alpha()});
        }
    }
    return bytes.append((side + 31) / 32 * 4 * side, '\0');
}

}  // namespace

int main(int argc, char** argv) {
    if (argc != 2) return 2;
    constexpr std::array<std::size_t, 6> sides{16, 24, 32, 48, 64, 256};
    std::string directory;
    std::string bitmaps;
    put(directory, 2, {0, 1, sides.size()});
    for (const std::size_t side : sides) {
        const std::string one = bitmap(side);
        put(directory, 1, {side % 256, side % 256, 0, 0});
        put(directory, 2, {1, 32});
        put(directory, 4, {one.size(), 6 + 16 * sides.size() + bitmaps.size()});
        bitmaps += one;
    }
    return std::ofstream(argv[1], std::ios::binary) << directory << bitmaps << std::flush ? 0 : 1;
}
