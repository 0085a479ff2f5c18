#pragma once

#include <nlohmann/json.hpp>
#include <string>

namespace serpiente {

/// JSON for the page. Bytes that are not UTF-8 are replaced.
inline std::string json_text(const nlohmann::json& value) {
    return value.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace serpiente
