#include "net/room_link.hpp"

#include <algorithm>

#include "formats/text.hpp"
#include "play/new_game.hpp"

namespace serpiente::net {

bool is_room_name(std::string_view name) {
    constexpr auto none = std::string_view::npos;
    if (name.empty() || name.size() > max_room_name_length) return false;
    const bool begins_as_other_links =
        (name[0] == 'g' || name[0] == 'm') && name.find_first_not_of("0123456789", 1) != 1;
    return !begins_as_other_links &&
           name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") == none;
}

std::optional<RoomLink> parse_room_link(std::string_view text) {
    text = trim(text);
    const std::size_t mark = text.find('#');
    if (mark == std::string_view::npos) return std::nullopt;
    RoomLink link{std::string(text.substr(0, mark)), lower_case(text.substr(mark + 1))};

    if (link.site.ends_with("/index.html")) link.site.resize(link.site.rfind('/'));
    while (link.site.ends_with('/')) link.site.pop_back();
    const auto is_plain = [](char c) { return c > ' ' && c <= '~' && c != '?'; };
    if (link.site.empty() || !std::ranges::all_of(link.site, is_plain) || !is_room_name(link.room))
        return std::nullopt;

    const std::size_t scheme_end = link.site.find("://");
    if (scheme_end == std::string::npos) return RoomLink{"http://" + link.site, link.room};
    const std::string scheme = lower_case(link.site.substr(0, scheme_end));
    if (scheme != "http" && scheme != "https") return std::nullopt;
    return RoomLink{scheme + link.site.substr(scheme_end), link.room};
}

std::string made_up_name() {
    // None of these is easily read as another, or begins a link of another kind.
    constexpr std::string_view symbols = "abcdefhjknpqrstuvwxyz23456789";
    std::uint64_t bits = random_seed();
    std::string name;
    for (int place = 0; place < 12; ++place, bits /= symbols.size()) {
        if (place > 0 && place % 4 == 0) name += '-';
        name += symbols[static_cast<std::size_t>(bits % symbols.size())];
    }
    return name;
}

}  // namespace serpiente::net
