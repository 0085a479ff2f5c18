#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "draw/paint/color.hpp"

struct GifFileType;

namespace serpiente {

/// Writes an endless animation with giflib. Each frame stores only the pixels that have changed.
class GifWriter {
public:
    /// There may be up to 255 colours.
    GifWriter(Point size, std::span<const Color> colors);
    GifWriter(const GifWriter&) = delete;
    GifWriter& operator=(const GifWriter&) = delete;

    /// Gives a pixel one of the colours, from the next frame on.
    void set(Point pixel, std::uint8_t color);

    /// Shows the picture as it now is, for a whole number of hundredths of a second.
    void add_frame(std::chrono::milliseconds time);

    [[nodiscard]] std::size_t size() const { return bytes_.size(); }

    /// Ends the file and gives it up.
    [[nodiscard]] std::string finish();

private:
    void write_held_frame();

    std::string bytes_;
    std::unique_ptr<GifFileType, void (*)(GifFileType*)> file_;
    Rect bounds_;
    std::uint8_t transparent_;

    std::vector<std::uint8_t> next_;  // The picture that `set` paints.
    Rect next_changes_;
    // A frame is held back until another differs from it, since only then is its time known.
    std::vector<std::uint8_t> held_;
    Rect held_changes_;
    std::chrono::milliseconds held_time_{};
    std::vector<std::uint8_t> shown_;  // The picture that the frames so far leave on the screen.
};

}  // namespace serpiente
