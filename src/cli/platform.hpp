// All that the standard library cannot do alike everywhere: raw bytes, file names and terminals.
#pragma once

#include <fcntl.h>

#include <cerrno>
#include <cstddef>
#include <string>
#include <vector>

#ifdef _WIN32
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <conio.h>
#include <io.h>
#include <share.h>
#include <windows.h>
#else
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>
#endif

// Files are descriptors here, and a failure is a negative result with errno set.
namespace cli::platform {

constexpr int standard_input = 0;
constexpr int paste_gap_ms = 100;  // A terminal sends a long paste in pieces.

#ifdef _WIN32

inline bool is_terminal(int file) {
    DWORD mode = 0;  // _isatty would take NUL for a terminal.
    return GetConsoleMode(reinterpret_cast<HANDLE>(_get_osfhandle(file)), &mode) != 0;
}

// Text mode ends the input at Ctrl-Z, mangles UTF-16 and adds CRs. It suits only typed input.
inline void use_raw_bytes() {
    if (!is_terminal(standard_input)) _setmode(standard_input, _O_BINARY);
    _setmode(1, _O_BINARY);
    _setmode(2, _O_BINARY);
}

// In UTF-8. argv has lost whatever the system's code page cannot spell.
inline std::vector<std::string> arguments(int /*argc*/, char** /*argv*/) {
    int count = 0;
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> words;
    for (int i = 1; i < count; ++i) {
        std::vector<char> word(3 * wcslen(wide[i]) + 1);
        const int room = static_cast<int>(word.size());
        WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, word.data(), room, nullptr, nullptr);
        words.emplace_back(word.data());
    }
    LocalFree(wide);
    return words;
}

inline int open_file(const std::string& path) {
    std::vector<wchar_t> wide(path.size() + 1);
    MultiByteToWideChar(CP_UTF8, 0, path.c_str(), -1, wide.data(), static_cast<int>(wide.size()));
    const DWORD attributes = GetFileAttributesW(wide.data());
    if (attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0) {
        errno = EISDIR;
        return -1;
    }
    int file = -1;
    _wsopen_s(&file, wide.data(), _O_RDONLY | _O_BINARY, _SH_DENYNO, 0);
    return file;
}

inline std::ptrdiff_t read_into(std::string& bytes, int file) {
    return _read(file, bytes.data(), static_cast<unsigned>(bytes.size()));
}

inline bool keys_are_waiting(int /*terminal*/) {
    if (_kbhit() == 0) Sleep(paste_gap_ms);
    return _kbhit() != 0;
}

// Key by key, because _read would wait for the Enter key.
inline std::ptrdiff_t read_waiting_keys_into(std::string& bytes, int /*terminal*/) {
    std::size_t count = 0;
    while (count < bytes.size() && _kbhit() != 0) {
        const int key = _getch();
        bytes[count++] = static_cast<char>(key == '\r' ? '\n' : key);
    }
    return static_cast<std::ptrdiff_t>(count);
}

inline bool discard_keys(int terminal) {
    return FlushConsoleInputBuffer(reinterpret_cast<HANDLE>(_get_osfhandle(terminal))) != 0;
}

#else

inline bool is_terminal(int file) { return isatty(file) != 0; }

inline void use_raw_bytes() {}

inline std::vector<std::string> arguments(int argc, char** argv) {
    if (argc == 0) return {};
    return {argv + 1, argv + argc};
}

inline int open_file(const std::string& path) { return open(path.c_str(), O_RDONLY); }

inline std::ptrdiff_t read_into(std::string& bytes, int file) {
    return read(file, bytes.data(), bytes.size());
}

// Not poll, which fails on macOS's /dev/tty.
inline bool is_readable_within(int milliseconds, int terminal) {
    fd_set files;
    FD_ZERO(&files);
    FD_SET(terminal, &files);
    timeval wait = {};
    wait.tv_usec = static_cast<suseconds_t>(milliseconds) * 1000;
    return select(terminal + 1, &files, nullptr, nullptr, &wait) != 0;
}

inline bool keys_are_waiting(int terminal) {
    if (is_readable_within(paste_gap_ms, terminal)) return true;

    // A paste may lack its last newline, and such a line shows only while line editing is off.
    termios editing = {};
    if (tcgetattr(terminal, &editing) != 0) return false;
    termios no_editing = editing;
    no_editing.c_lflag &= ~ICANON;
    no_editing.c_cc[VMIN] = 1;
    no_editing.c_cc[VTIME] = 0;
    tcsetattr(terminal, TCSANOW, &no_editing);
    const bool waiting = is_readable_within(0, terminal);
    tcsetattr(terminal, TCSANOW, &editing);
    return waiting;
}

// Once keys_are_waiting() has switched line editing off and on, Linux gives an unfinished line too.
inline std::ptrdiff_t read_waiting_keys_into(std::string& bytes, int terminal) {
    return read_into(bytes, terminal);
}

inline bool discard_keys(int terminal) { return tcflush(terminal, TCIFLUSH) == 0; }

#endif

}  // namespace cli::platform
