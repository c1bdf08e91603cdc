// Decoded text that can be looked at before it is taken, and the number of its line.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "cards/tokens.hpp"
#include "cli/decoder.hpp"

namespace cli {

// Only a terminal pauses: its input is still open, but no more keys are waiting.
enum class Wait { until_end, until_pause };

// Waits for some bytes and gives all that have arrived. Empty at the end, and none at a pause.
using Source = std::function<std::optional<std::string>(Wait)>;

class Lookahead {
public:
    explicit Lookahead(Source source) : source_(std::move(source)) {}

    // What has arrived, and has not been taken. Places are counted in this.
    std::string_view rest() const { return std::string_view(text_).substr(taken_); }

    bool holds_bytes() const { return !rest().empty() || decoder_.holds_bytes(); }

    // Whether the text reaches this place. Waits if it must.
    bool has(std::size_t place, Wait wait = Wait::until_end) {
        while (place >= text_.size() - taken_) {
            if (!read_more(wait)) return false;
        }
        return true;
    }

    // The text up to a byte that `stops` it. Of a longer run, `most` bytes and one more.
    std::string run(std::size_t most, bool (*stops)(int), Wait wait) {
        std::size_t end = 0;
        while (end <= most && has(end, wait) && !stops(rest()[end])) ++end;
        return std::string(rest().substr(0, end));
    }

    // No more than has arrived, and only the last of the bytes may end a line.
    // The view lasts until the next look ahead.
    std::string_view take(std::size_t bytes) {
        const std::string_view text = rest().substr(0, bytes);
        if (text.empty()) return text;
        if (text.size() > 1) previous_ = text[text.size() - 2];
        if (cards::detail::begins_line_end(text.back(), previous_)) ++line_;
        previous_ = text.back();
        taken_ += text.size();
        return text;
    }

    // Where the rest begins.
    std::int64_t line() const { return line_; }

private:
    bool read_more(Wait wait) {
        if (ended_) return false;  // To ask a terminal again would need a second Ctrl-D.
        const std::optional<std::string> bytes = source_(wait);
        if (!bytes) return false;
        ended_ = bytes->empty();
        text_.erase(0, taken_);
        taken_ = 0;
        text_ += decoder_.decode(*bytes);
        return true;
    }

    Source source_;
    Decoder decoder_;
    std::string text_;
    std::size_t taken_ = 0;
    bool ended_ = false;
    std::int64_t line_ = 1;
    char previous_ = ' ';
};

}  // namespace cli
