#pragma once

#include <cstddef>

// What the web page does for the game. imports.js hands each call to site/main.js.

extern "C" {

/// Pixels are red, green, blue and alpha, a byte each, in rows with no gaps.
void page_put_pixels(const void* pixels, int x, int y, int width, int height);
void page_use_icon(const void* pixels, int side);
void page_use_font(const char* bytes, std::size_t size);
void page_play(const float* samples, std::size_t count, int rate);

/// The page replies to these later, by passing `request` to game_answer.
void page_copy(const char* text, int request);
void page_confirm_stored(const char* path, int request);

/// The character printed on the key that has this name in the settings, or 0.
char32_t page_key_label(const char* name);

/// These take JSON, whose shapes are in site/serpiente.d.ts.
void page_show_view(const char* json);
void page_show_files(const char* json);
}
