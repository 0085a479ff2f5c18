#ifdef _WIN32

#include <fmt/format.h>
#include <io.h>
#include <windows.h>

#include <atomic>
#include <filesystem>
#include <system_error>

#include "core/error.hpp"
#include "formats/text.hpp"
#include "ipc/process_group.hpp"

namespace serpiente {
namespace {

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

[[noreturn]] void fail(const std::string& what) {
    const auto error = static_cast<int>(GetLastError());
    throw Error(what + ": " + std::string(trim(std::system_category().message(error))));
}

/// Returns our end, and then the command's. Only a named pipe can be waited on with a deadline.
std::pair<Handle, Handle> make_pipe(bool we_write) {
    static std::atomic<unsigned> count;
    const std::string name =
        fmt::format(R"(\\.\pipe\serpiente-{}-{})", GetCurrentProcessId(), count++);
    constexpr DWORD size = 65536;
    const HANDLE ours = CreateNamedPipeA(name.c_str(),
                                         (we_write ? PIPE_ACCESS_OUTBOUND : PIPE_ACCESS_INBOUND) |
                                             FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
                                         PIPE_REJECT_REMOTE_CLIENTS, 1, size, size, 0, nullptr);
    if (ours == INVALID_HANDLE_VALUE) fail("cannot make a pipe");
    Handle owned(ours);

    SECURITY_ATTRIBUTES inherited{sizeof(inherited), nullptr, TRUE};
    const HANDLE theirs = CreateFileA(
        name.c_str(),
        we_write ? GENERIC_READ | FILE_WRITE_ATTRIBUTES : GENERIC_WRITE | FILE_READ_ATTRIBUTES, 0,
        &inherited, OPEN_EXISTING, 0, nullptr);
    if (theirs == INVALID_HANDLE_VALUE) fail("cannot open a pipe");
    return {std::move(owned), Handle(theirs)};
}

/// Null if this program has no standard error.
Handle inheritable_standard_error() {
    HANDLE copy = nullptr;
    DuplicateHandle(GetCurrentProcess(), reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stderr))),
                    GetCurrentProcess(), &copy, 0, TRUE, DUPLICATE_SAME_ACCESS);
    return Handle(copy);
}

/// Limits what a command inherits to these handles. Otherwise it would keep our sockets open, and
/// other commands' pipes.
class InheritedHandles {
public:
    explicit InheritedHandles(std::vector<HANDLE> handles) : handles_(std::move(handles)) {
        std::erase(handles_, nullptr);
        SIZE_T size = 0;
        InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
        list_.resize(size);
        InitializeProcThreadAttributeList(list(), 1, 0, &size);
        UpdateProcThreadAttribute(list(), 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, handles_.data(),
                                  handles_.size() * sizeof(HANDLE), nullptr, nullptr);
    }
    InheritedHandles(const InheritedHandles&) = delete;
    InheritedHandles& operator=(const InheritedHandles&) = delete;
    ~InheritedHandles() { DeleteProcThreadAttributeList(list()); }

    LPPROC_THREAD_ATTRIBUTE_LIST list() {
        return reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(list_.data());
    }

private:
    std::vector<HANDLE> handles_;
    std::vector<char> list_;
};

/// Windows gives a program one line, which its C library splits into these words again.
std::wstring command_line(const std::vector<std::string>& words) {
    std::string line;
    for (const std::string& word : words) {
        if (!line.empty()) line += ' ';
        if (!word.empty() && word.find_first_of(" \t\"") == std::string::npos) {
            line += word;
            continue;
        }
        line += '"';
        std::size_t backslashes = 0;  // Those before a quotation mark must be doubled.
        for (const char c : word) {
            if (c == '"') line.append(backslashes + 1, '\\');
            backslashes = c == '\\' ? backslashes + 1 : 0;
            line += c;
        }
        line.append(backslashes, '\\') += '"';
    }
    return std::filesystem::path(line).wstring();
}

}  // namespace

/// Windows kills a job's processes when its last handle is closed, as it is when a program ends.
struct ProcessGroup::Handles {
    Handle job;
    Handle command;
    Handle input;
    Handle output;
};

ProcessGroup::ProcessGroup(const std::vector<std::string>& words)
    : handles_(std::make_unique<Handles>()) {
    auto [our_input, their_input] = make_pipe(true);
    auto [our_output, their_output] = make_pipe(false);
    const Handle their_error = inheritable_standard_error();

    handles_->job.reset(CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    if (SetInformationJobObject(handles_->job.get(), JobObjectExtendedLimitInformation, &limits,
                                sizeof(limits)) == 0)
        fail("cannot make a job");

    InheritedHandles inherited({their_input.get(), their_output.get(), their_error.get()});
    STARTUPINFOEXW start{{.cb = sizeof(start),
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = their_input.get(),
                          .hStdOutput = their_output.get(),
                          .hStdError = their_error.get()},
                         inherited.list()};
    // With no console to share, a command would open one of its own.
    const DWORD flags = EXTENDED_STARTUPINFO_PRESENT | CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP |
                        (GetConsoleCP() == 0 ? CREATE_NO_WINDOW : 0);
    PROCESS_INFORMATION made{};
    if (CreateProcessW(nullptr, command_line(words).data(), nullptr, nullptr, TRUE, flags, nullptr,
                       nullptr, &start.StartupInfo, &made) == 0)
        fail("cannot run " + in_quotes(words.front()));
    handles_->command.reset(made.hProcess);
    const Handle thread(made.hThread);
    if (AssignProcessToJobObject(handles_->job.get(), made.hProcess) == 0) {
        TerminateProcess(made.hProcess, 1);
        fail("cannot put " + in_quotes(words.front()) + " in a job");
    }
    ResumeThread(made.hThread);
    handles_->input = std::move(our_input);
    handles_->output = std::move(our_output);
}

ProcessGroup::~ProcessGroup() = default;

ProcessGroup::Pipe ProcessGroup::take_input() { return handles_->input.release(); }
ProcessGroup::Pipe ProcessGroup::take_output() { return handles_->output.release(); }

std::optional<std::int64_t> ProcessGroup::kill() {
    // A command's pipes close a moment before it has ended.
    const bool has_ended = WaitForSingleObject(handles_->command.get(), 50) == WAIT_OBJECT_0;
    DWORD status = 0;
    GetExitCodeProcess(handles_->command.get(), &status);
    handles_->job.reset();
    return has_ended ? std::optional<std::int64_t>(status) : std::nullopt;
}

}  // namespace serpiente

#endif
