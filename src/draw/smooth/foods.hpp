#pragma once

#include "draw/paint/pen.hpp"

// The food of each landscape but the garden. Each stays inside the unit square round its origin.

namespace serpiente {

void paint_coconut(const Pen& pen);
void paint_prickly_pear(const Pen& whole);
void paint_pomegranate(const Pen& pen);
void paint_plum(const Pen& pen);
void paint_strawberry(const Pen& pen);
void paint_fig(const Pen& pen);
void paint_chilli(const Pen& pen);

}  // namespace serpiente
