// A program's input, a file or stdin, as raw bytes. A failed read throws std::system_error.
#pragma once

#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <system_error>

#include "cards/tokens.hpp"
#include "cli/platform.hpp"
#include "cli/printable.hpp"

namespace cli {

class Input {
public:
    // The path "-" is stdin. A file stays open until the program ends.
    explicit Input(const std::string& path) {
        if (path != "-") {
            name_ = printable(path);
            file_ = platform::open_file(path);
            if (file_ < 0) fail(errno);
        }
        is_terminal_ = platform::is_terminal(file_);
    }

    Input(const Input&) = delete;
    Input& operator=(const Input&) = delete;

    // After a refusal, the shell would run the rest of a paste as commands. A terminal
    // holds only part of a long paste at a time, so discard until no more comes.
    ~Input() {
        if (!is_terminal_ || !paste_may_go_on_) return;
        while (platform::keys_are_waiting(file_)) {
            if (!platform::discard_keys(file_)) return;
        }
    }

    bool is_terminal() const { return is_terminal_; }

    bool keys_are_waiting() {
        paste_may_go_on_ = platform::keys_are_waiting(file_);
        return paste_may_go_on_;
    }

    // Waits for some bytes and gives those that have arrived. Empty at the end of the input.
    std::string read() { return read_with(platform::read_into); }

    // From a terminal, even if they end no line. None if no keys are waiting.
    std::optional<std::string> read_waiting_keys() {
        if (!keys_are_waiting()) return std::nullopt;
        return read_with(platform::read_waiting_keys_into);
    }

private:
    static constexpr std::size_t piece_bytes = 16384;
    static constexpr int terminal_line_bytes = 4095;  // Linux drops the rest without a word.

    std::string read_with(std::ptrdiff_t (*read_into)(std::string& bytes, int file)) {
        std::string bytes(piece_bytes, '\0');
        std::ptrdiff_t count = 0;
        do {
            count = read_into(bytes, file_);
        } while (count < 0 && errno == EINTR);
        if (count < 0) fail(errno);
        bytes.resize(count);
        paste_may_go_on_ = count > 0;
        if (is_terminal_) refuse_cut_lines(bytes);
        return bytes;
    }

    [[noreturn]] void fail(int cause) const {
        throw std::system_error(cause, std::generic_category(), "cannot read " + name_);
    }

    void refuse_cut_lines(const std::string& bytes) {
        for (const char byte : bytes) {
            if (byte == '\n') {
                ++line_;
                line_bytes_ = 0;
            } else if (++line_bytes_ == terminal_line_bytes) {
                const std::string limit = std::to_string(terminal_line_bytes);
                cards::detail::refuse_line(line_, "a typed line of under " + limit + " bytes",
                                           "one that the terminal may have cut; use a FILE");
            }
        }
    }

    std::string name_ = "standard input";
    int file_ = platform::standard_input;
    bool is_terminal_ = false;
    bool paste_may_go_on_ = false;
    std::int64_t line_ = 1;
    int line_bytes_ = 0;
};

}  // namespace cli
