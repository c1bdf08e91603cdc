// All that the standard library cannot do: start a command, read it, and stop all of it.
#pragma once

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <optional>
#include <set>
#include <sstream>
#include <string>
#include <system_error>

#include "checker/run.hpp"

#ifdef _WIN32
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>
#else
#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#endif
#ifdef __linux__
#include <sys/prctl.h>
#endif

namespace checker::platform {

using Buffer = std::array<char, 65536>;
using SignalHandler = void (*)(int);

enum class Shell { sh, cmd };

#ifdef _WIN32

constexpr bool is_windows = true;
constexpr const char* python = "python";

// Git Bash's sh if there is one.
inline Shell shell() {
    const bool has_sh = SearchPathW(nullptr, L"sh.exe", nullptr, 0, nullptr, nullptr) != 0;
    return has_sh ? Shell::sh : Shell::cmd;
}

inline std::wstring wide(const std::string& text) {
    return std::filesystem::u8path(text).wstring();
}

inline void set_variable(const char* name, const std::string& value) {
    SetEnvironmentVariableW(wide(name).c_str(), wide(value).c_str());
}

inline void unset_variable(const char* name) { SetEnvironmentVariableA(name, nullptr); }

inline void on_interrupt(SignalHandler handler) { std::signal(SIGINT, handler); }

// Windows ends a crash with a negative code, known by its hexadecimal form. -1 is a program's own.
inline bool is_signal(int code) { return code < -1; }

inline std::string describe_exit(int code) {
    std::ostringstream words;
    words << "exit code " << std::showbase << (code < 0 ? std::hex : std::dec) << code;
    return words.str();
}

class Process {
public:
    Process(const Command& command, const std::filesystem::path& input) {
        SetErrorMode(SEM_NOGPFAULTERRORBOX);  // A crash would wait for a click.
        JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {};
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
        require(SetInformationJobObject(job_, JobObjectExtendedLimitInformation, &limits,
                                        sizeof limits));

        SECURITY_ATTRIBUTES inherited = {sizeof inherited, nullptr, TRUE};
        STARTUPINFOW streams = {};
        streams.cb = sizeof streams;
        streams.dwFlags = STARTF_USESTDHANDLES;
        streams.hStdInput = CreateFileW(input.c_str(), GENERIC_READ, FILE_SHARE_READ, &inherited,
                                        OPEN_EXISTING, 0, nullptr);
        require(streams.hStdInput != INVALID_HANDLE_VALUE);
        require(CreatePipe(&output_, &streams.hStdOutput, &inherited, sizeof(Buffer)));
        require(CreatePipe(&errors_, &streams.hStdError, &inherited, sizeof(Buffer)));

        // Suspended, so that it starts nothing before it is in the job.
        std::wstring line = through_shell(command.text);
        require(CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, CREATE_SUSPENDED,
                               nullptr, nullptr, &streams, &started_));
        require(AssignProcessToJobObject(job_, started_.hProcess));
        ResumeThread(started_.hThread);
        for (HANDLE own : {streams.hStdInput, streams.hStdOutput, streams.hStdError}) {
            CloseHandle(own);
        }
    }
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    ~Process() {
        for (HANDLE own : {job_, started_.hProcess, started_.hThread, output_, errors_}) {
            CloseHandle(own);
        }
    }

    // Waits a moment for more of either stream. False if none came.
    bool read(Run& run) {
        const bool output_came = read_pipe(output_, run.output);
        const bool errors_came = read_pipe(errors_, run.errors);
        if (output_came || errors_came) return true;
        WaitForSingleObject(started_.hProcess, 1);
        return false;
    }

    std::optional<int> exit_code() {
        if (WaitForSingleObject(started_.hProcess, 0) != WAIT_OBJECT_0) return std::nullopt;
        DWORD code = 0;
        GetExitCodeProcess(started_.hProcess, &code);
        return static_cast<int>(code);
    }

    // And all that it started.
    void stop() {
        TerminateJobObject(job_, 1);
        WaitForSingleObject(started_.hProcess, INFINITE);
    }

private:
    static void require(BOOL done) {
        if (done) return;
        throw std::system_error(GetLastError(), std::system_category(), "cannot start a shell");
    }

    // sh gets the command in a variable, which needs no quoting.
    static std::wstring through_shell(const std::string& command) {
        if (shell() == Shell::cmd) return L"cmd /d /s /c \"" + wide(command) + L'"';
        set_variable("CARDS_COMMAND", command);
        return L"sh -c \"eval \\\"$CARDS_COMMAND\\\"\"";
    }

    static bool read_pipe(HANDLE pipe, Capture& capture) {
        DWORD count = 0;
        if (!PeekNamedPipe(pipe, nullptr, 0, nullptr, &count, nullptr) || count == 0) return false;
        Buffer bytes;
        if (!ReadFile(pipe, bytes.data(), sizeof bytes, &count, nullptr)) return false;
        capture.add({bytes.data(), count});
        return true;
    }

    HANDLE job_ = CreateJobObjectW(nullptr, nullptr);
    PROCESS_INFORMATION started_ = {};
    HANDLE output_ = nullptr;
    HANDLE errors_ = nullptr;
};

#else

constexpr bool is_windows = false;
constexpr const char* python = "python3";
constexpr int first_signal_code = 128;

inline Shell shell() { return Shell::sh; }

inline void set_variable(const char* name, const std::string& value) {
    setenv(name, value.c_str(), 1);
}

inline void unset_variable(const char* name) { unsetenv(name); }

inline void on_interrupt(SignalHandler handler) {
    for (const int signal : {SIGINT, SIGQUIT, SIGTERM, SIGPIPE}) std::signal(signal, handler);
    if (std::signal(SIGHUP, handler) == SIG_IGN) std::signal(SIGHUP, SIG_IGN);  // Under nohup.
}

inline bool is_signal(int code) {
    return code > first_signal_code && code < first_signal_code + NSIG;
}

inline std::string describe_exit(int code) {
    if (!is_signal(code)) return "exit code " + std::to_string(code);
    const int signal = code - first_signal_code;
    return "signal " + std::to_string(signal) + " (" + strsignal(signal) + ')';
}

class Process {
public:
    Process(const Command& command, const std::filesystem::path& input) {
#ifdef __linux__
        prctl(PR_SET_CHILD_SUBREAPER, 1);  // Orphans become our children, for stop() to find.
#endif
        const Pipe output = open_pipe();
        const Pipe errors = open_pipe();
        id_ = fork();
        require(id_ >= 0);
        setpgid(id_, id_);  // A group of its own. Both sides ask, since either may run first.
        if (id_ == 0) {
            const rlimit no_core_file = {0, 0};
            setrlimit(RLIMIT_CORE, &no_core_file);
            dup2(output.write_end, STDOUT_FILENO);
            dup2(errors.write_end, STDERR_FILENO);
            dup2(open(input.c_str(), O_RDONLY), STDIN_FILENO);
            if (command.program) {  // A shell takes what the system cannot start for a script.
                execl(command.program->c_str(), command.program->c_str(), nullptr);
            } else {
                execl("/bin/sh", "sh", "-c", command.text.c_str(), nullptr);
            }
            std::perror(nullptr);
            _exit(127);
        }
        close(output.write_end);
        close(errors.write_end);
        output_ = output.read_end;
        errors_ = errors.read_end;
    }
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    ~Process() {
        if (output_ != closed) close(output_);
        if (errors_ != closed) close(errors_);
    }

    // Waits a moment for more of either stream. False if none came.
    bool read(Run& run) {
        std::array<pollfd, 2> pipes = {{{output_, POLLIN, 0}, {errors_, POLLIN, 0}}};
        if (poll(pipes.data(), pipes.size(), 1) <= 0) return false;
        if (pipes[0].revents != 0) read_pipe(output_, run.output);
        if (pipes[1].revents != 0) read_pipe(errors_, run.errors);
        return true;
    }

    std::optional<int> exit_code() {
        int status = 0;
        if (waitpid(id_, &status, WNOHANG) != id_) return std::nullopt;
        has_exited_ = true;
        return WIFEXITED(status) ? WEXITSTATUS(status) : first_signal_code + WTERMSIG(status);
    }

    // And all that it started: its group, then on Linux whatever has left the group.
    void stop() {
        kill(-id_, SIGKILL);
        if (!has_exited_) stop_child(id_);
        for (bool stopped_one = true; stopped_one;) {
            stopped_one = false;
            for (const pid_t child : children()) {
                if (earlier_children_.count(child) == 0 && stop_child(child)) stopped_one = true;
            }
        }
    }

private:
    static constexpr int closed = -1;  // poll() passes over it.

    struct Pipe {
        int read_end;
        int write_end;
    };

    static void require(bool done) {
        if (!done) throw std::system_error(errno, std::generic_category(), "cannot start a shell");
    }

    static Pipe open_pipe() {
        std::array<int, 2> ends = {};
        require(pipe(ends.data()) == 0);
        for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
        return {ends[0], ends[1]};
    }

    static void read_pipe(int& pipe, Capture& capture) {
        Buffer bytes;
        const ssize_t count = ::read(pipe, bytes.data(), bytes.size());
        if (count > 0) {
            capture.add({bytes.data(), static_cast<std::size_t>(count)});
        } else {
            close(pipe);
            pipe = closed;
        }
    }

    static bool stop_child(pid_t child) {
        return kill(child, SIGKILL) == 0 && waitpid(child, nullptr, 0) == child;
    }

    // Only Linux lists them.
    static std::set<pid_t> children() {
        std::ifstream list("/proc/thread-self/children");
        std::set<pid_t> all;
        for (pid_t child = 0; list >> child;) all.insert(child);
        return all;
    }

    std::set<pid_t> earlier_children_ = children();  // Such as the caller's >(tee log).
    pid_t id_ = 0;
    bool has_exited_ = false;
    int output_ = closed;
    int errors_ = closed;
};

#endif

}  // namespace checker::platform
