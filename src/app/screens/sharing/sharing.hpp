#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "app/screens/screens.hpp"

// What leaves the game and comes back to it: links, GIFs and backups.

namespace serpiente {

/// These hand a link to the system's share sheet, or else put it on the clipboard. `read` is called
/// in the background, and any `words` go before the link.
void send_link(Context& context, const std::string& words, const std::string& link);
void share_game(Context& context, std::function<LoadedRecording()> read, std::string words = "");
void share_maze(Context& context, std::function<MazeText()> read);

/// Shows what a link holds, and what can be done with it. If it cannot, the player is told why.
void open_link(Context& context, const std::string& link);

/// Offers a link to a game, or a GIF of it up to the step that is `shown`.
std::unique_ptr<Screen> share_menu_screen(Context& context, std::shared_ptr<VerifiedGame> game,
                                          Game shown);

/// Shows how far a GIF has got, and then gives it to the player.
void make_gif(Context& context, const GifOrder& order);

/// Gives the player a file, named by the time, and says where it went.
void save_download(Context& context, std::string_view extension, std::string bytes);

void save_backup(Context& context);
void open_backup(Context& context, const Path& path);

/// The desktop's menu for backups and links. A browser has a dialog in its place.
std::unique_ptr<Screen> your_files_screen(Context& context);

}  // namespace serpiente
