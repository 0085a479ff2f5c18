#ifdef _WIN32

#include <windows.h>

#include <algorithm>
#include <filesystem>

#include "draw/paint/system_font.hpp"

namespace serpiente {

// GDI itself turns to another font for each character that Segoe UI lacks.
std::optional<TextMask> draw_in_system_font(const std::string& text, float size) {
    const std::wstring wide =
        std::filesystem::path(std::u8string(text.begin(), text.end())).wstring();
    const auto length = static_cast<int>(wide.size());
    HDC device = CreateCompatibleDC(nullptr);
    HFONT font = CreateFontW(-std::max(1, rounded(size)), 0, 0, 0, FW_BOLD, FALSE, FALSE, FALSE,
                             DEFAULT_CHARSET, OUT_DEFAULT_PRECIS, CLIP_DEFAULT_PRECIS,
                             ANTIALIASED_QUALITY, DEFAULT_PITCH, L"Segoe UI");
    SelectObject(device, font);
    SIZE extent{};
    GetTextExtentPoint32W(device, wide.c_str(), length, &extent);
    TextMask mask = TextMask::blank(static_cast<float>(extent.cx), size);

    // A negative height puts the top row first.
    const BITMAPINFO format{.bmiHeader = {.biSize = sizeof(BITMAPINFOHEADER),
                                          .biWidth = mask.box.w,
                                          .biHeight = -mask.box.h,
                                          .biPlanes = 1,
                                          .biBitCount = 32}};
    void* pixels = nullptr;
    HBITMAP bitmap = CreateDIBSection(device, &format, DIB_RGB_COLORS, &pixels, nullptr, 0);
    const bool has_bitmap = bitmap != nullptr;
    if (has_bitmap) {
        SelectObject(device, bitmap);
        SetTextColor(device, RGB(255, 255, 255));
        SetBkMode(device, TRANSPARENT);
        SetTextAlign(device, TA_BASELINE);
        TextOutW(device, -mask.box.x, -mask.box.y, wide.c_str(), length);
        GdiFlush();
        for (const auto* pixel = static_cast<const RGBQUAD*>(pixels);
             std::uint8_t& coverage : mask.coverage)
            coverage = pixel++->rgbGreen;
    }
    DeleteDC(device);
    DeleteObject(bitmap);
    DeleteObject(font);
    if (!has_bitmap) return std::nullopt;
    return mask;
}

}  // namespace serpiente

#endif
