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

std::string remember_room(const Folders& folders, const std::string& link,
                          const std::string& new_key) {
    const LastRoom last = read_last_room(folders);
    if (last.link == link && !last.key.empty()) return last.key;
    succeeds([&] { write_file(folders.last_room(), link + '\n' + new_key + '\n'); });
    return new_key;
}

}  // namespace serpiente
