#include "cost.hpp"

#include <malloc.h>

#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <new>

namespace {

thread_local std::ptrdiff_t held = 0;
thread_local std::ptrdiff_t peak = 0;

std::ptrdiff_t size_of(void* block) {
    return static_cast<std::ptrdiff_t>(malloc_usable_size(block));
}

void* counted(void* block) {
    held += size_of(block);
    peak = std::max(peak, held);
    return block;
}

double thread_milliseconds() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

}  // namespace

// The linker's --wrap sends calls here, so the image decoder's memory is counted too.
// NOLINTBEGIN(bugprone-reserved-identifier)
extern "C" {
void* __real_malloc(std::size_t size);
void* __real_realloc(void* block, std::size_t size);
void __real_free(void* block);

void* __wrap_malloc(std::size_t size) { return counted(__real_malloc(size)); }
void* __wrap_realloc(void* block, std::size_t size) {
    const std::ptrdiff_t before = size_of(block);
    void* moved = __real_realloc(block, size);
    if (moved != nullptr) held -= before;
    return counted(moved);
}
void __wrap_free(void* block) {
    held -= size_of(block);
    __real_free(block);
}
}
// NOLINTEND(bugprone-reserved-identifier)

[[gnu::noinline]] void* operator new(std::size_t size) {
    if (void* block = std::malloc(size)) return block;
    throw std::bad_alloc();
}
[[gnu::noinline]] void operator delete(void* block) noexcept { std::free(block); }
[[gnu::noinline]] void operator delete(void* block, std::size_t) noexcept { std::free(block); }

namespace serpiente {

Cost cost_of(const std::function<void()>& work) {
    // Otherwise only large blocks would be fetched from the system afresh, at a cost for each page.
    static const bool heap_is_kept =
        mallopt(M_MMAP_MAX, 0) != 0 && mallopt(M_TRIM_THRESHOLD, 1 << 30) != 0;
    if (!heap_is_kept) std::abort();

    const std::ptrdiff_t before = peak = held;
    const double start = thread_milliseconds();
    work();
    return {thread_milliseconds() - start, static_cast<std::size_t>(peak - before)};
}

}  // namespace serpiente
