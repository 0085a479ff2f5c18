#pragma once

#include "app/gif_order.hpp"

namespace serpiente {

/// Every front end's Platform::prepare_gif.
GifSlice prepare_gif(const GifOrder& order);

}  // namespace serpiente
