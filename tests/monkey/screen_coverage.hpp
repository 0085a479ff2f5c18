#pragma once

#include <set>
#include <string>

#include "app/app.hpp"

namespace serpiente {

/// A name for each screen, page layout, theme and language.
std::set<std::string> all_screen_names();

/// The names of those that the app is showing in a window of this size.
std::set<std::string> screen_names_in_window(App& app, Point size);

/// The name of the page's layout, as a terminal draws it.
std::string screen_name_in_terminal(const Page& page);

}  // namespace serpiente
