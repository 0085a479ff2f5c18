#include "draw/gif.hpp"

#include <cassert>
#include <ranges>

#include "core/error.hpp"
#include "draw/gif_colors.hpp"
#include "draw/gif_frames.hpp"
#include "draw/gif_writer.hpp"

namespace serpiente {
namespace {

constexpr std::size_t max_gif_bytes = std::size_t{64} << 20U;

/// A GIF that would be larger than this, for each second of its game, is made with smaller cells.
constexpr float bytes_a_second = 95'000;
constexpr Duration shortest_budgeted = 10s;

Error gif_too_long() { return Error(translatable("that is too long for a GIF")); }

}  // namespace

StepRange choose_steps(VerifiedGame& game, std::optional<int> from, std::optional<int> to,
                       Duration length) {
    if (from && to) return {*from, *to};
    const int end = to.value_or(game.last.steps());
    const auto range_of = [&](int steps) {
        return from ? StepRange{*from, *from + steps} : StepRange{end - steps, end};
    };
    const auto lengths = std::views::iota(1, end - from.value_or(0) + 1);
    const auto fits = [&](int steps) { return playing_time(game, range_of(steps)) <= length; };
    return range_of(
        static_cast<int>(std::ranges::partition_point(lengths, fits) - lengths.begin()));
}

/// The frames are painted in two passes: one to see which colours they need, and one to write them
/// in those. So only one is ever kept. The second pass is repeated while the file is over budget.
struct GifMaker::Work {
    Work(GifFrames ready, float most_bytes) : frames(std::move(ready)), budget(most_bytes) {}

    GifFrames frames;
    float budget;
    GifColors colors;
    std::unique_ptr<GifWriter> writer;  // Null until the second pass.
    int passes_ended = 0;

    void paint_frame(const auto& use_pixel) {
        const Damage damage = frames.paint_next();
        for (const Rect part : damage.parts())
            for_each_point(part, [&](Point p) { use_pixel(p, frames.picture().at(p)); });
    }

    void count_frame() {
        paint_frame([&](Point, Color color) { colors.count(color); });
    }

    void start_writing() {
        const Point size{frames.picture().width(), frames.picture().height()};
        writer = std::make_unique<GifWriter>(size, colors.chosen());
        frames.rewind();
        ++passes_ended;
    }

    void write_frame() {
        paint_frame([&](Point p, Color color) { writer->set(p, colors.index_of(color)); });
        writer->add_frame(frames.frame_time());
        if (writer->size() > max_gif_bytes) throw gif_too_long();

        // The size of the file goes roughly as the side of a cell does.
        const float share = budget / real(writer->size());
        if (frames.at_end() && share < 1 && frames.shrink(share)) start_writing();
    }
};

GifMaker::GifMaker(std::shared_ptr<VerifiedGame> game, StepRange steps, Theme theme,
                   SnakeStyle style) {
    assert(0 <= steps.from && steps.from <= steps.to && steps.to <= game->last.steps());
    const Duration length = playing_time(*game, steps);
    if (length > longest_gif) throw gif_too_long();
    work_ = std::make_unique<Work>(GifFrames(std::move(game), steps, std::move(theme), style),
                                   bytes_a_second * seconds(std::max(length, shortest_budgeted)));
}

GifMaker::~GifMaker() = default;

bool GifMaker::advance() {
    Work& work = *work_;
    if (!work.frames.at_end()) {
        work.writer ? work.write_frame() : work.count_frame();
    } else if (!work.colors.is_complete()) {
        work.colors.choose_next();
    } else if (!work.writer) {
        work.start_writing();
    }
    return work.writer && work.frames.at_end();
}

/// How many passes there will be is not known, so each takes most of what is left.
float GifMaker::progress() const {
    const float done = work_->frames.progress();
    if (work_->passes_ended == 0) return done / 3;
    if (work_->frames.at_end()) return 1;
    const float left = std::pow(0.2F, real(work_->passes_ended - 1)) * (1 - 0.8F * done);
    return (3 - 2 * left) / 3;
}

std::string GifMaker::take() { return work_->writer->finish(); }

}  // namespace serpiente
