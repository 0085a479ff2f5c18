#pragma once

#include <version>

/// Marks a function that loops over many pixels. Where it can, the compiler makes a second copy of
/// it for processors with AVX2, which work on eight pixels at a time and not four. The program
/// chooses as it starts, and both copies give the very same pixels.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && \
    !defined(__SANITIZE_THREAD__)
#define SERPIENTE_PIXEL_LOOP [[gnu::target_clones("avx2", "default")]]
#else
#define SERPIENTE_PIXEL_LOOP
#endif
