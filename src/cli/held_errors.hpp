#pragma once

#include "store/files.hpp"

namespace serpiente {

/// While this exists, standard error goes to a temporary file if it is the terminal, and so does
/// that of commands that are started. It is printed afterwards. A bot's traceback would otherwise
/// be written over the game, and be lost with it.
class HeldErrors {
public:
    HeldErrors();
    HeldErrors(const HeldErrors&) = delete;
    HeldErrors& operator=(const HeldErrors&) = delete;
    ~HeldErrors();

private:
    FileHandle file_{nullptr, std::fclose};
    int terminal_ = -1;
};

}  // namespace serpiente
