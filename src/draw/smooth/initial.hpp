#pragma once

#include "draw/smooth/tube.hpp"

namespace serpiente {

/// A snake in the shape of an S that is `height` pixels tall. The look's unit is worked out here.
void paint_initial(Canvas canvas, Vec centre, float height, TubeLook look);

}  // namespace serpiente
