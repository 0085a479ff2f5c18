#pragma once

#include <cstdio>
#include <filesystem>
#include <string_view>

// What the command line needs and standard C++ lacks. system_posix.cpp and system_windows.cpp each
// define all of it.

namespace serpiente::os {

/// Sets up the standard streams. Call it before using any of them.
void open_streams();

/// Writes UTF-8 and flushes. On failure it sets errno, to EPIPE if the reader has gone.
bool write(std::FILE* stream, std::string_view text);

/// Makes Ctrl+C and SIGTERM call `handler`, and end any wait for input.
void on_interrupt(void (*handler)(int signal));

/// The folder that this program's file is in; empty if that is not known.
std::filesystem::path program_folder();

/// Shows why the program is stopping, if it has no standard error to say so on.
void alert(std::string_view message);

}  // namespace serpiente::os
