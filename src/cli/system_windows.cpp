#ifdef _WIN32

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <string>

#include "cli/system.hpp"

// Windows' shells do not expand wildcards such as *.replay. This makes the C library do it.
extern "C" {
int _dowildcard = -1;
}

namespace serpiente::os {
namespace {

bool has_standard_error = false;

bool is_console(HANDLE handle) {
    DWORD mode = 0;
    return GetConsoleMode(handle, &mode) != 0;
}

std::wstring widen(std::string_view text) {
    const int size = static_cast<int>(text.size());
    std::wstring wide(text.size(), 0);
    wide.resize(static_cast<std::size_t>(
        MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size)));
    return wide;
}

}  // namespace

/// So that a double click opens no console, the program starts with none. Started from a prompt, it
/// joins that one for every stream that is not a pipe or a file.
void open_streams() {
    const std::array given{GetStdHandle(STD_INPUT_HANDLE), GetStdHandle(STD_OUTPUT_HANDLE),
                           GetStdHandle(STD_ERROR_HANDLE)};
    const bool at_prompt = AttachConsole(ATTACH_PARENT_PROCESS) != 0;
    const auto attach = [&](HANDLE handle, std::FILE* stream, const char* device,
                            const char* mode) {
        if (GetFileType(handle) == FILE_TYPE_UNKNOWN || is_console(handle))
            return at_prompt && std::freopen(device, mode, stream) != nullptr;
        _setmode(_fileno(stream), _O_BINARY);  // The same bytes as on any other system.
        return true;
    };
    attach(given[0], stdin, "CONIN$", "r");
    attach(given[1], stdout, "CONOUT$", "w+");
    has_standard_error = attach(given[2], stderr, "CONOUT$", "w+");
}

bool write(std::FILE* stream, std::string_view text) {
    const auto handle = reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
    DWORD written = 0;
    bool done = false;
    if (is_console(handle)) {
        const std::wstring wide = widen(text);
        done = WriteConsoleW(handle, wide.data(), static_cast<DWORD>(wide.size()), &written,
                             nullptr) != 0;
    } else {
        done =
            WriteFile(handle, text.data(), static_cast<DWORD>(text.size()), &written, nullptr) != 0;
    }
    if (done) return true;

    const DWORD error = GetLastError();
    const bool no_reader = error == ERROR_NO_DATA || error == ERROR_BROKEN_PIPE ||
                           error == ERROR_PIPE_NOT_CONNECTED || error == ERROR_INVALID_HANDLE;
    errno = no_reader ? EPIPE : error == ERROR_DISK_FULL ? ENOSPC : EIO;
    return false;
}

void on_interrupt(void (*handler)(int)) { std::signal(SIGINT, handler); }

std::filesystem::path program_folder() {
    std::wstring name(32'768, L'\0');
    name.resize(GetModuleFileNameW(nullptr, name.data(), static_cast<DWORD>(name.size())));
    return std::filesystem::path(name).parent_path();
}

void alert(std::string_view message) {
    if (!has_standard_error)
        MessageBoxW(nullptr, widen(message).c_str(), L"Serpiente", MB_ICONERROR);
}

}  // namespace serpiente::os

#endif
