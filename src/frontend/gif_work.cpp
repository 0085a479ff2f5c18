#include "frontend/gif_work.hpp"

#include <utility>

#include "draw/gif.hpp"
#include "frontend/presenter.hpp"

namespace serpiente {

GifSlice prepare_gif(const GifOrder& order) {
    // Only the theme is read here. The maker paints, so it is made by the first slice.
    const auto theme =
        std::make_shared<Theme>(load_theme_or_default(order.theme, order.folders).theme);
    return [order, theme, maker = std::shared_ptr<GifMaker>()]() mutable -> GifProgress {
        if (!maker) {
            maker = std::make_shared<GifMaker>(order.game, StepRange{order.from, order.to},
                                               std::move(*theme), order.style);
        }
        if (maker->advance()) return {1, maker->take()};
        return {maker->progress()};
    };
}

}  // namespace serpiente
