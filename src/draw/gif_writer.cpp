#include "draw/gif_writer.hpp"

#include <gif_lib.h>

#include <array>
#include <new>
#include <utility>

namespace serpiente {
namespace {

/// Writing to a string can fail only for want of memory.
void check_giflib(int status) {
    if (status != GIF_OK) throw std::bad_alloc();
}

int append_gif_bytes(GifFileType* file, const GifByteType* bytes, int count) {
    static_cast<std::string*>(file->UserData)->append(bytes, bytes + count);
    return count;
}

void close_gif(GifFileType* file) { EGifCloseFile(file, nullptr); }

/// Netscape's extension, with a count of 0, is what makes a GIF repeat for ever.
void write_endless_loop(GifFileType* file) {
    constexpr std::string_view application = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> count{1, 0, 0};
    check_giflib(EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE));
    check_giflib(EGifPutExtensionBlock(file, application.size(), application.data()));
    check_giflib(EGifPutExtensionBlock(file, count.size(), count.data()));
    check_giflib(EGifPutExtensionTrailer(file));
}

}  // namespace

GifWriter::GifWriter(Point size, std::span<const Color> colors)
    : file_(EGifOpen(&bytes_, append_gif_bytes, nullptr), close_gif),
      bounds_{0, 0, size.x, size.y},
      transparent_(static_cast<std::uint8_t>(colors.size())),
      next_(static_cast<std::size_t>(bounds_.area()), transparent_),
      held_(next_),
      shown_(next_) {
    if (!file_) throw std::bad_alloc();
    std::array<GifColorType, 256> table{};
    std::ranges::transform(colors, table.begin(), [](Color color) {
        return GifColorType{static_cast<GifByteType>(color.red()),
                            static_cast<GifByteType>(color.green()),
                            static_cast<GifByteType>(color.blue())};
    });
    const int bits = GifBitSize(transparent_ + 1);
    const ColorMapObject map{.ColorCount = 1 << bits, .BitsPerPixel = bits, .Colors = table.data()};
    EGifSetGifVersion(file_.get(), /*gif89=*/true);
    check_giflib(EGifPutScreenDesc(file_.get(), size.x, size.y, 8, 0, &map));
    write_endless_loop(file_.get());
}

void GifWriter::set(Point pixel, std::uint8_t color) {
    if (std::exchange(next_[bounds_.index_of(pixel)], color) != color)
        next_changes_ = next_changes_ | Rect{pixel.x, pixel.y, 1, 1};
}

void GifWriter::add_frame(std::chrono::milliseconds time) {
    if (!next_changes_.empty()) {
        if (!held_changes_.empty()) write_held_frame();
        held_ = next_;
        held_changes_ = std::exchange(next_changes_, {});
        held_time_ = {};
    }
    held_time_ += time;
}

std::string GifWriter::finish() {
    write_held_frame();
    file_.reset();
    return std::move(bytes_);
}

void GifWriter::write_held_frame() {
    const GraphicsControlBlock control{.DisposalMode = DISPOSE_DO_NOT,
                                       .DelayTime = static_cast<int>(held_time_.count() / 10),
                                       .TransparentColor = transparent_};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    check_giflib(
        EGifPutExtension(file_.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));

    const Rect area = held_changes_;
    std::vector<GifPixelType> pixels;
    for_each_point(area, [&](Point p) {
        const std::size_t i = bounds_.index_of(p);
        pixels.push_back(std::exchange(shown_[i], held_[i]) == held_[i] ? transparent_ : held_[i]);
    });
    check_giflib(EGifPutImageDesc(file_.get(), area.x, area.y, area.w, area.h, false, nullptr));
    check_giflib(EGifPutLine(file_.get(), pixels.data(), area.area()));
}

}  // namespace serpiente
