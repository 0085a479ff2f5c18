#pragma once

#include <cstddef>

// The JavaScript functions that the game calls. imports.js hands each call to site/main.js.

extern "C" {

/// Pixels are red, green, blue and alpha, a byte each, in rows with no gaps.
void browser_put_pixels(const void* pixels, int x, int y, int width, int height);
void browser_use_icon(const void* pixels, int side);
void browser_use_font(const char* bytes, std::size_t size);

/// Each sample is two floats: left, then right.
void browser_play(const void* samples, std::size_t count);
void browser_queue_music(const void* samples, std::size_t count);

/// The browser replies to these later, by passing `request` to game_answer.
void browser_copy(const char* text, int request);
void browser_share(const char* text, const char* link, int request);
void browser_confirm_stored(const char* path, int request);

void browser_download(const char* name, const char* bytes, std::size_t size);

/// The page has one WebSocket, and tells the game of it through game_socket_open and the next.
void browser_connect();
void browser_send(const char* message);
void browser_disconnect();
void browser_visit(const char* link);

bool browser_can_vibrate();
void browser_vibrate(int milliseconds);

/// The character printed on the key that has this name in the settings, or 0.
char32_t browser_key_label(const char* name);

/// These take JSON, whose shapes are in site/types.d.ts.
void browser_show_view(const char* json);
void browser_show_files(const char* json);
}
