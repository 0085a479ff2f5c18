#include "bots/make_bot.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "bots/built_in_bot.hpp"
#include "bots/command_bot.hpp"
#include "bots/server_bot.hpp"
#include "core/error.hpp"
#include "formats/text.hpp"
#include "store/files.hpp"

namespace serpiente {
namespace {

/// A line to follow the error of a command that could not be started, or nothing.
std::string advice_for(const BotSpec& spec) {
    if (spec.kind != BotSpec::Kind::command) return "";
    if (const Path file = spec.words.front(); path_exists(file)) {
        if (!file.has_parent_path()) {
            return fmt::format(
                "\nA bare name is looked for among the system's programs. Try ./{0}, or name its "
                "interpreter, as in \"python3 {0}\".",
                printable(spec.words.front()));
        }
        return "\nName its interpreter too, as in \"python3 mine.py\". Or give it a first line "
               "with #!, Unix line ends and chmod +x.";
    }
    return fmt::format(
        "\nA bot is {}, an address that begins with http://, or a command such as \"python3 "
        "mine.py\".",
        fmt::join(built_in_bot_names, ", "));
}

}  // namespace

std::shared_ptr<Bot> make_bot(const BotSpec& spec, BotOptions options) {
    try {
        if (spec.kind == BotSpec::Kind::server) return std::make_shared<ServerBot>(spec, options);
        if (spec.kind == BotSpec::Kind::command) return std::make_shared<CommandBot>(spec, options);
        return make_built_in_bot(spec.name, spec.text);
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}{}", spec.name, error.what(), advice_for(spec)));
    }
}

}  // namespace serpiente
