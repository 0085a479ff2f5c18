#pragma once

#include <nlohmann/json.hpp>

#include "frontend/presenter.hpp"

// The parts of the web page that are HTML and not pixels, described as JSON.

namespace serpiente {

/// The text being typed, the theme's colours, and elements for a screen reader.
nlohmann::json describe_view(App& app, const Presenter& presenter);

}  // namespace serpiente
