#pragma once

// Read before every source file. It makes std::array's iterators plain pointers, as they are in
// GCC's library, so that what compiles there compiles here.

#include <version>

#undef _LIBCPP_ABI_USE_WRAP_ITER_IN_STD_ARRAY
