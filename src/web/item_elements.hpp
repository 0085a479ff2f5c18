#pragma once

#include "web/element.hpp"

namespace serpiente {

/// A page's items as HTML: lists of buttons and switches, tabs, a table or a calendar.
Element item_elements(const Page& page);

}  // namespace serpiente
