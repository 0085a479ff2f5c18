#pragma once

#include <functional>
#include <string>
#include <utility>

#include "app/screens/screens.hpp"

// The items by which the title screen and its More menu lead to other screens.

namespace serpiente {

/// A button with a picture.
inline MenuItem link_item(const char* id, MenuPicture picture, std::string label, std::string note,
                          Handler<> activate) {
    MenuItem item = button(std::move(label), std::move(note), std::move(activate));
    item.id = id;
    item.picture = picture;
    return item;
}

/// Opens the screen that `make` gives.
inline Handler<> opens(Context& context, const ScreenMaker& make) {
    return [&context, make] { context.navigator.open(make(context)); };
}

/// The same for a screen that needs the list of mazes, which is read first.
inline Handler<> opens_with_mazes(Context& context,
                                  std::unique_ptr<Screen> (*make)(Context&, MazeLibrary)) {
    return [&context, make] {
        load(context, context.storage.maze_worker,
             std::bind_front(list_mazes, context.storage.folders),
             [&context, make](MazeLibrary& mazes) {
                 context.navigator.open(make(context, std::move(mazes)));
             });
    };
}

}  // namespace serpiente
