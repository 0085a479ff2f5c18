#pragma once

#include "web/element.hpp"

namespace serpiente {

/// All that a screen reader finds on a page, after its heading and its main words.
Element page_elements(const Page& page);

/// Whether the arrows act on a board, and not on the page's items.
bool is_about_board(const Page& page);

}  // namespace serpiente
