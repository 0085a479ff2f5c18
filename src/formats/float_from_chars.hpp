#pragma once

#include <charconv>
#include <cmath>
#include <cstdlib>
#include <string>

// The browser's libc++ 19 has no std::from_chars for a double. Without one, toml++ reads numbers
// with a string stream, and that brings all of the library's locales into the site.
#if defined(__EMSCRIPTEN__) && _LIBCPP_VERSION < 200000
#define TOML_INT_CHARCONV 1
#define TOML_FLOAT_CHARCONV 1

namespace std {

inline from_chars_result from_chars(const char* first, const char* last, double& value) {
    const string text(first, last);
    char* end = nullptr;
    value = strtod(text.c_str(), &end);
    if (end == text.c_str()) return {first, errc::invalid_argument};
    return {first + (end - text.c_str()), isinf(value) ? errc::result_out_of_range : errc{}};
}

}  // namespace std
#endif
