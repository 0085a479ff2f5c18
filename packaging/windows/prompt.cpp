// serpiente.com. A prompt does not wait for a program that has no console of its own, such as
// serpiente.exe. It prefers this one, which runs the other with the same arguments and waits.

#ifdef _WIN32

#include <windows.h>

#include <cstdio>
#include <cwchar>

int main() {
    static wchar_t path[32768];
    const DWORD length = GetModuleFileNameW(nullptr, path, ARRAYSIZE(path));
    std::wcscpy(path + length - 3, L"exe");

    STARTUPINFOW start{.cb = sizeof start,
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                       .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                       .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION game{};
    if (CreateProcessW(path, GetCommandLineW(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &start,
                       &game) == 0) {
        std::fputs("serpiente: cannot start serpiente.exe, which must be in this folder\n", stderr);
        return 1;
    }
    SetConsoleCtrlHandler(nullptr, TRUE);  // Ctrl+C reaches the game too, and is for it.
    WaitForSingleObject(game.hProcess, INFINITE);
    DWORD status = 1;
    GetExitCodeProcess(game.hProcess, &status);
    return static_cast<int>(status);
}

#endif
