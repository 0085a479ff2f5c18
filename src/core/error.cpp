#include "core/error.hpp"

namespace serpiente {

Error::Error(const Message& message)
    : std::runtime_error(message.english()), message_(std::make_shared<Message>(message)) {}

Message damaged_file() { return translatable("the file is damaged"); }

Message newer_file() { return translatable("the file needs a newer Serpiente"); }

Message describe(MazeFault fault) {
    switch (fault) {
        case MazeFault::no_start:
            return translatable("The maze needs a start.");
        case MazeFault::too_many_starts:
            return translatable("A maze has at most six starts.");
        case MazeFault::start_has_no_room:
            return translatable("A start needs two free cells behind it.");
        case MazeFault::portal_shape:
            return translatable("A portal is a rectangle that does not touch its twin.");
        case MazeFault::portal_unpaired:
            return translatable("This needs a partner: a portal, or a portal's exit.");
        case MazeFault::portal_sizes:
            return translatable("Twin portals must be the same size.");
        case MazeFault::too_many_portals:
            return translatable("Only two go together: twins, or a portal and an exit.");
        case MazeFault::dead_end:
            return translatable("This start faces a dead end.");
        case MazeFault::food_unreachable:
            return translatable("Food can appear here, out of a start's reach.");
        case MazeFault::no_way_back:
            return translatable("Food can appear here, with no way back.");
        case MazeFault::no_room_for_food:
            return translatable("Some rules have no room for their food here.");
        case MazeFault::grid:
            break;
    }
    return translatable("This game cannot be played in this maze.");
}

}  // namespace serpiente
