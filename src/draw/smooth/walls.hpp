#pragma once

#include "draw/smooth/terrain.hpp"

// Each landscape's walls. A few layers give their outline at any size, and details go over those.

namespace serpiente {

void paint_hedges(const Terrain& terrain);
void paint_sea(const Terrain& terrain);
void paint_sandstone(const Terrain& terrain);
void paint_masonry(const Terrain& terrain);
void paint_autumn_trees(const Terrain& terrain);
void paint_ice(const Terrain& terrain);
void paint_crystals(const Terrain& terrain);
void paint_basalt(const Terrain& terrain);

}  // namespace serpiente
