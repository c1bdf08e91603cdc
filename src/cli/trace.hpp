// Collects trace lines and writes them in large blocks, because stderr has no buffer of its own.
#pragma once

#include <array>
#include <charconv>
#include <cstddef>
#include <ostream>
#include <stdexcept>
#include <string>
#include <type_traits>

namespace cli {

class Trace {
public:
    explicit Trace(std::ostream& out) : out_(out) {}
    Trace(const Trace&) = delete;
    Trace& operator=(const Trace&) = delete;
    ~Trace() { out_ << text_; }  // The lines before a refusal.

    // Takes text, characters and whole numbers.
    template <typename Item>
    Trace& operator<<(const Item& item) {
        if constexpr (std::is_integral_v<Item> && !std::is_same_v<Item, char>) {
            std::array<char, 20> digits{};
            char* const first = digits.data();
            text_.append(first, std::to_chars(first, first + digits.size(), item).ptr - first);
        } else {
            text_ += item;
        }
        return *this;
    }

    void end_line() {
        text_ += '\n';
        if (text_.size() >= block_bytes) flush();
    }

    void flush() {
        if (text_.empty()) return;
        out_ << text_;
        text_.clear();
        if (!out_) throw std::runtime_error("cannot write the trace");
    }

private:
    static constexpr std::size_t block_bytes = 65536;
    std::ostream& out_;
    std::string text_;
};

}  // namespace cli
