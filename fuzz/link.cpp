// Any text is either refused, or a link whose game or maze comes out the same from a new link.

#include "formats/link.hpp"

#include <algorithm>

#include "formats/link_text.hpp"
#include "formats/link_turns.hpp"
#include "fuzz.hpp"

namespace serpiente {
namespace {

void check_game(const std::string& text) {
    const auto game = unless_refused([&] { return parse_recording(text, link_source); });
    if (!game) return;
    const Recording again = parse_recording(linked_recording(game_link(*game, "")), link_source);
    const auto is_same = [](const Recording::Turn& a, const Recording::Turn& b) {
        return a.step == b.step && a.commands == b.commands;
    };
    require(again.steps == game->steps && std::ranges::equal(again.turns, game->turns, is_same),
            "the turns read back");
}

void check_text(const std::string& text) {
    BitWriter written;
    write_link_text(written, text);
    const std::string body = written.characters();
    BitReader bits(body);
    require(read_link_text(bits) == text, "the text reads back");
}

/// Almost any change spoils a link's check, so this also reads what is behind it.
void check_body(std::string_view link) {
    const std::size_t version_end = link.find('-');
    BitReader bits(link.substr(link.find('-', version_end + 1) + 1));
    const auto text = unless_refused([&] { return read_link_text(bits); });
    if (!text || text->empty()) return;  // No game or maze is empty.
    check_text(*text);
    const auto turns = unless_refused([&] { return read_link_turns(bits); });
    if (turns) check_game(text->substr(0, text->find("\nbegin\n")) + "\nbegin\n" + *turns);
}

}  // namespace
}  // namespace serpiente

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace serpiente;
    const std::string_view text = as_text(data, size);
    const auto game = unless_refused([&] { return linked_recording(text); });
    const auto maze = unless_refused([&] { return linked_maze(text); });
    require(is_link(text) || (!game && !maze), "only a link can be read");
    check_body(text);
    return 0;
}
