// Any bytes are either refused, or settings that can be changed and read back. They are tried as a
// theme.toml too.

#include "formats/settings.hpp"

#include "formats/theme_file.hpp"
#include "fuzz.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace serpiente;
    const std::string_view bytes = as_text(data, size);
    if (const auto theme = unless_refused([&] { return parse_theme_file(bytes, "fuzz"); })) {
        require(theme->sheet.find('/') == std::string::npos, "a sheet is in its theme's folder");
        for (const auto& [sprite, file] : theme->sprites)
            require(file.find('/') == std::string::npos, "a sprite is in its theme's folder");
    }

    const auto parsed = unless_refused([&] { return parse_settings(bytes, "fuzz"); });
    if (!parsed) return 0;

    const Settings& before = parsed->settings;
    Settings after = before;
    // Changing a file costs many readings of it, so only some inputs go on.
    switch (size % 16) {
        case 0:
            after.volume = (before.volume + 1) % 100;
            break;
        case 1:
            after.name = R"(Ñ "#\)";
            break;
        case 2:
            after.game.wrap = !before.game.wrap;
            break;
        case 3:
            after.keys.bind(after.keys.steering[0][0], after.keys.pause);
            break;
        default:
            return 0;
    }

    const auto text = unless_refused([&] { return update_settings(bytes, before, after); });
    if (text) require(parse_settings(*text, "again").settings == after, "the change reads back");
    return 0;
}
