// Bytes that arrive in pieces, and can be looked at before they are taken.
#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <utility>

#include "cards/tokens.hpp"

namespace cli {

using cards::detail::end_of_file;

// Waits for some bytes and gives all that have arrived. Empty at the end of the input.
using Source = std::function<std::string()>;

class Lookahead {
public:
    explicit Lookahead(Source source) : source_(std::move(source)) {}

    // What can be taken without waiting.
    std::string_view arrived() const { return std::string_view(bytes_).substr(taken_); }

    // The byte that far ahead, or end_of_file. Waits if it must.
    int peek(std::size_t ahead = 0) {
        if (taken_ + ahead >= bytes_.size() && !wait_for(ahead + 1)) return end_of_file;
        return static_cast<unsigned char>(bytes_[taken_ + ahead]);
    }

    // Up to `count` of the bytes that have arrived. They last until the next peek().
    std::string_view take(std::size_t count) {
        const std::string_view bytes = arrived().substr(0, count);
        taken_ += bytes.size();
        return bytes;
    }

    // The bytes that have arrived, up to the first for which `stops` is true.
    template <typename Stops>
    std::string_view take_until(Stops stops) {
        const std::string_view bytes = arrived();
        return take(std::find_if(bytes.begin(), bytes.end(), stops) - bytes.begin());
    }

private:
    // False if the input ends before that many bytes have arrived.
    bool wait_for(std::size_t count) {
        bytes_.erase(0, taken_);
        taken_ = 0;
        while (bytes_.size() < count && !ended_) {
            const std::string piece = source_();
            ended_ = piece.empty();
            bytes_ += piece;
        }
        return bytes_.size() >= count;
    }

    Source source_;
    std::string bytes_;
    std::size_t taken_ = 0;
    bool ended_ = false;  // To ask a terminal again would need a second Ctrl-D.
};

}  // namespace cli
