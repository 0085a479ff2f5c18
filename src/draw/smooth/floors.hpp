#pragma once

#include "draw/smooth/terrain.hpp"

// The ornaments on each landscape's floor. They are faint, so that none is taken for an item.

namespace serpiente {

void paint_grass(const Terrain& terrain);
void paint_beach(const Terrain& terrain);
void paint_dunes(const Terrain& terrain);
void paint_flagstones(const Terrain& terrain);
void paint_fallen_leaves(const Terrain& terrain);
void paint_snowfield(const Terrain& terrain);
void paint_cave_floor(const Terrain& terrain);
void paint_cinders(const Terrain& terrain);

}  // namespace serpiente
