#include "draw/gif.hpp"

#include <cassert>

#include "core/error.hpp"
#include "draw/gif_camera.hpp"
#include "draw/gif_colors.hpp"
#include "draw/gif_writer.hpp"

namespace serpiente {
namespace {

constexpr std::size_t max_gif_bytes = std::size_t{64} << 20U;

/// The greatest number from 0 to `most` that `fits`. All below it must fit too.
int greatest_fitting(int most, const auto& fits) {
    int least = 0;
    while (least < most) {
        const int middle = (least + most + 1) / 2;
        if (fits(middle)) {
            least = middle;
        } else {
            most = middle - 1;
        }
    }
    return least;
}

Error gif_too_long() { return Error(translatable("that is too long for a GIF")); }

}  // namespace

StepRange choose_steps(VerifiedGame& game, std::optional<int> from, std::optional<int> to,
                       Duration length) {
    if (from && to) return {*from, *to};
    const int end = to.value_or(game.last.steps());
    const auto range_of = [&](int steps) {
        return from ? StepRange{*from, *from + steps} : StepRange{end - steps, end};
    };
    return range_of(greatest_fitting(end - from.value_or(0), [&](int steps) {
        return playing_time(game, range_of(steps)) <= length;
    }));
}

/// The game is filmed twice: once to see which colours it needs, and once to write it in those.
/// So only one frame is ever kept.
struct GifMaker::Work {
    explicit Work(GifCamera ready) : camera(std::move(ready)) {}

    GifCamera camera;
    GifColors colors;
    std::unique_ptr<GifWriter> writer;  // Null until the second filming.

    void shoot(const auto& use_pixel) {
        const Damage damage = camera.shoot();
        for (const Rect part : damage.parts())
            for_each_point(part, [&](Point p) { use_pixel(p, camera.picture().at(p)); });
    }

    void count_frame() {
        shoot([&](Point, Color color) { colors.count(color); });
    }

    void start_writing() {
        const Point size{camera.picture().width(), camera.picture().height()};
        writer = std::make_unique<GifWriter>(size, colors.chosen());
        camera.rewind();
    }

    void write_frame() {
        shoot([&](Point p, Color color) { writer->set(p, colors.index_of(color)); });
        writer->add_frame(GifCamera::frame_time);
        if (writer->size() > max_gif_bytes) throw gif_too_long();
    }
};

GifMaker::GifMaker(std::shared_ptr<VerifiedGame> game, StepRange steps, Theme theme,
                   SnakeStyle style) {
    assert(0 <= steps.from && steps.from <= steps.to && steps.to <= game->last.steps());
    if (playing_time(*game, steps) > longest_gif) throw gif_too_long();
    work_ = std::make_unique<Work>(GifCamera(std::move(game), steps, std::move(theme), style));
}

GifMaker::~GifMaker() = default;

bool GifMaker::advance() {
    Work& work = *work_;
    if (!work.camera.at_end()) {
        work.writer ? work.write_frame() : work.count_frame();
    } else if (!work.colors.is_complete()) {
        work.colors.choose_next();
    } else if (!work.writer) {
        work.start_writing();
    }
    return work.writer && work.camera.at_end();
}

float GifMaker::progress() const {
    // Writing a frame takes about twice as long as counting its colours.
    const float shot = work_->camera.progress();
    return (work_->writer ? 1 + 2 * shot : shot) / 3;
}

std::string GifMaker::take() { return work_->writer->finish(); }

}  // namespace serpiente
