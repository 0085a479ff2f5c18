#include "cli/held_errors.hpp"

#include <unistd.h>

#include <array>
#include <cstdio>

#include "cli/system.hpp"

namespace serpiente {

HeldErrors::HeldErrors() {
    if (isatty(STDERR_FILENO) != 0) file_.reset(std::tmpfile());
    if (file_) terminal_ = dup(STDERR_FILENO);
    if (terminal_ != -1) dup2(fileno(file_.get()), STDERR_FILENO);
}

HeldErrors::~HeldErrors() {
    if (terminal_ == -1) return;
    dup2(terminal_, STDERR_FILENO);
    close(terminal_);
    if (std::fseek(file_.get(), 0, SEEK_SET) != 0) return;
    std::array<char, 4096> piece{};
    for (std::size_t size = piece.size(); size == piece.size();) {
        size = std::fread(piece.data(), 1, piece.size(), file_.get());
        os::write(stderr, {piece.data(), size});
    }
}

}  // namespace serpiente
