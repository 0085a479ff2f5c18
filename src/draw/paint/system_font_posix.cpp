#if !defined(_WIN32) && !defined(__EMSCRIPTEN__)

// Pango is opened when it is first needed, so the game neither depends on it nor pays to load it.

#include <dlfcn.h>
#include <fmt/format.h>

#include <memory>

#include "draw/paint/system_font.hpp"

#ifdef __SANITIZE_ADDRESS__
// Fontconfig keeps offsets in place of pointers, so the sanitizer takes its caches for leaks.
extern "C" const char* __lsan_default_suppressions() { return "leak:libfontconfig"; }
extern "C" const char* __lsan_default_options() { return "print_suppressions=0"; }
#endif

namespace serpiente {
namespace {

constexpr int pango_units_per_pixel = 1024;
constexpr int cairo_format_a8 = 2;

/// Null if it is not installed. Its handle also finds the functions of Cairo and GObject.
void* pango_library() {
    static void* const library = dlopen("libpangocairo-1.0.so.0", RTLD_LAZY);
    return library;
}

/// Calls a function of the library. The arguments must have exactly the types that it takes.
template <typename Result = void, typename... Arguments>
Result call_pango(const char* name, Arguments... arguments) {
    return reinterpret_cast<Result (*)(Arguments...)>(dlsym(pango_library(), name))(arguments...);
}

/// Holds an object of the library, and at the end passes it to the function named `release`.
auto pango_owner(void* object, const char* release) {
    const auto deleter = [release](void* held) { call_pango(release, held); };
    return std::unique_ptr<void, decltype(deleter)>(object, deleter);
}

void paint_pango_layout(void* layout, TextMask& mask) {
    const Rect box = mask.box;
    const auto surface =
        pango_owner(call_pango<void*>("cairo_image_surface_create_for_data", mask.coverage.data(),
                                      cairo_format_a8, box.w, box.h, box.w),
                    "cairo_surface_destroy");
    const auto cairo =
        pango_owner(call_pango<void*>("cairo_create", surface.get()), "cairo_destroy");
    call_pango("cairo_move_to", cairo.get(), static_cast<double>(-box.x),
               static_cast<double>(-box.y));
    call_pango("pango_cairo_show_layout_line", cairo.get(),
               call_pango<void*>("pango_layout_get_line_readonly", layout, 0));
    call_pango("cairo_surface_flush", surface.get());
}

}  // namespace

std::optional<TextMask> draw_in_system_font(const std::string& text, float size) {
    if (pango_library() == nullptr) return std::nullopt;
    static void* const context = call_pango<void*>(
        "pango_font_map_create_context", call_pango<void*>("pango_cairo_font_map_get_default"));

    const std::string font_name = fmt::format("Sans Bold {:.2f}px", size);
    const auto description =
        pango_owner(call_pango<void*>("pango_font_description_from_string", font_name.c_str()),
                    "pango_font_description_free");
    const auto layout =
        pango_owner(call_pango<void*>("pango_layout_new", context), "g_object_unref");
    call_pango("pango_layout_set_font_description", layout.get(), description.get());
    call_pango("pango_layout_set_text", layout.get(), text.c_str(), -1);
    // Among characters that it has, Pango draws a box of its own for one that it lacks.
    if (call_pango<int>("pango_layout_get_unknown_glyphs_count", layout.get()) >=
        call_pango<int>("pango_layout_get_character_count", layout.get()))
        return std::nullopt;

    Point extent;
    call_pango("pango_layout_get_size", layout.get(), &extent.x, &extent.y);
    TextMask mask = TextMask::blank(real(extent.x) / pango_units_per_pixel, size);
    paint_pango_layout(layout.get(), mask);
    return mask;
}

}  // namespace serpiente

#endif
