#include "store/last_room.hpp"

#include "formats/text.hpp"

namespace serpiente {

LastRoom read_last_room(const Folders& folders) {
    std::string text;
    succeeds([&] { text = read_file(folders.last_room(), 4096); });
    std::string_view rest = text;
    const std::string_view link = take_line(rest);
    return {printable(link), printable(first_characters(take_line(rest), 16))};
}

std::string key_for_room(const Folders& folders, const std::string& link,
                         const std::string& new_key) {
    const LastRoom last = read_last_room(folders);
    return last.link == link && !last.key.empty() ? last.key : new_key;
}

void save_last_room(const Folders& folders, const LastRoom& room) {
    succeeds([&] { write_file(folders.last_room(), room.link + '\n' + room.key + '\n'); });
}

}  // namespace serpiente
