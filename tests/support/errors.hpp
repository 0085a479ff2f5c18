#pragma once

#include <string>

#include "core/error.hpp"

namespace serpiente {

/// The message of the Error that `work` throws.
std::string error_from(auto work) {
    try {
        work();
    } catch (const Error& error) {
        return error.what();
    }
    return "(no error)";
}

}  // namespace serpiente
