// libFuzzer target: any bytes, read as the shell programs or the library would, give one printable
// line: an answer or a refusal. How a pipe cuts the bytes into pieces makes no difference.
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string>

#include "solve.hpp"

namespace {

void require_one_line(const std::string& line) {
    const auto printable = [](char c) { return c >= ' ' && c <= '~'; };
    if (line.empty() || !std::all_of(line.begin(), line.end(), printable)) std::abort();
}

void require_same(const std::string& whole, const std::string& in_pieces) {
    require_one_line(whole);
    if (whole != in_pieces) std::abort();
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    constexpr int max_rounds = 2000;  // The default would let one slow game pass for a hang.
    const std::string bytes(data, data + size);
    const std::size_t piece = 1 + size % 5;
    require_same(saved_war(bytes, size, max_rounds), saved_war(bytes, piece, max_rounds));
    require_same(saved_candy(bytes, size), saved_candy(bytes, piece));
    require_one_line(war(bytes, cards::Until::end_of_line, max_rounds));
    require_one_line(candy(bytes, cards::candy::Rule::contest, cards::Until::end_of_line));
    return 0;
}
