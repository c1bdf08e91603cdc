// A command, and what one run of it leaves behind, in bounded memory.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace checker {

struct Command {
    std::string text;                                             // As typed in a shell.
    std::optional<std::filesystem::path> program = std::nullopt;  // If the text only names a FILE.
};

// The two ends of a stream, because a wrong solution may print for ever.
class Capture {
public:
    // Holds a Java stack trace, and the longest answer.
    static constexpr std::size_t end_bytes = 131072;

    void add(std::string_view more) {
        bytes_ += more.size();
        kept_ += more;
        if (kept_.size() > 3 * end_bytes) kept_.erase(end_bytes, kept_.size() - 2 * end_bytes);
    }

    std::uint64_t bytes() const { return bytes_; }

    std::string text() const {
        if (bytes_ == kept_.size()) return kept_;
        return kept_.substr(0, end_bytes) + "\n...\n" + kept_.substr(end_bytes);
    }

private:
    std::string kept_;
    std::uint64_t bytes_ = 0;
};

struct Run {
    Capture output;
    Capture errors;
    std::optional<int> exit_code;  // None after a time-out. A signal is 128 more than its number.
};

inline bool could_not_start(const Run& run) {
    constexpr int not_executable = 126, not_found = 127;  // The shell's exit codes.
    const int code = run.exit_code.value_or(0);
    return code == not_executable || code == not_found;
}

}  // namespace checker
