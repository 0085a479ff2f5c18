#include "net/client/ending.hpp"

namespace serpiente::net {

bool Ending::is_temporary() const {
    using enum CloseReason;
    return reason == server_full || reason == room_full || reason == locked ||
           reason == unreachable || reason == lost;
}

Message Ending::message() const {
    switch (reason) {
        using enum CloseReason;
        case version:
            return host_version > protocol_version
                       ? translatable("The host has a newer Serpiente. You must update yours.")
                       : translatable("The host has an older Serpiente, and must update it.");
        case no_room:
            return translatable("There is no such room. Check the link, or ask for a new one.");
        case server_full:
            return translatable("The server has no space for another room.");
        case room_full:
            return translatable("The room is full.");
        case locked:
            return translatable("The room is locked.");
        case removed:
            return translatable("You have been removed from the room.");
        case replaced:
            return translatable("You have joined this room again from somewhere else.");
        case idle:
            return translatable("The room has closed, since nobody was playing.");
        case stopped:
            return translatable("The host has closed the room.");
        case unplayable:
            return translatable("This game cannot be played in this maze.");
        case unreachable:
            return translatable("The host cannot be reached. Check the link, and the network.");
        case lost:
            return translatable("The connection to the host is lost.");
        case too_fast:
            return translatable("The host was sent too many messages at once.");
        case nonsense:
        case game_differs:
            break;
    }
    return translatable("The host and this Serpiente do not understand each other.");
}

}  // namespace serpiente::net
