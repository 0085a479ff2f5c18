#include "app/text/bot_phrases.hpp"

#include "app/text/translation.hpp"
#include "formats/text.hpp"

namespace serpiente {

std::string short_bot_name(std::string_view name) {
    constexpr std::size_t kept_at_each_end = 8;
    const std::size_t count = count_characters(name);
    if (count <= 2 * kept_at_each_end + 1) return std::string(name);
    const std::size_t last_part = first_characters(name, count - kept_at_each_end).size();
    return fmt::format("{}…{}", first_characters(name, kept_at_each_end), name.substr(last_part));
}

std::string bot_fault_notice(const std::string& bot, BotFault::Kind kind) {
    const std::string name = short_bot_name(bot);
    switch (kind) {
        case BotFault::Kind::late:
            return tr("The bot {} answered too late.", name);
        case BotFault::Kind::ended:
            return tr("The bot {} has quit.", name);
        case BotFault::Kind::hung:
        case BotFault::Kind::unreachable:
            return tr("The bot {} is not answering.", name);
        case BotFault::Kind::nonsense:
        case BotFault::Kind::flood:
            break;
    }
    return tr("The bot {} sent something that is not a move.", name);
}

std::string cause_of_death(Crash crash) {
    switch (crash) {
        case Crash::none:
            return "";
        case Crash::wall:
            // TRANSLATORS: This and the next six say why a bot died. Keep them short.
            return tr("Hit a wall");
        case Crash::self:
            return tr("Hit itself");
        case Crash::other_snake:
            return tr("Hit another snake");
        case Crash::head_on:
            return tr("Crashed head-on");
        case Crash::starved:
            return tr("Starved");
        case Crash::hazard:
            return tr("Died in a hazard");
        case Crash::obstacle:
        case Crash::shield:
        case Crash::blast:
        case Crash::twin:
            break;
    }
    return tr("Crashed");
}

}  // namespace serpiente
