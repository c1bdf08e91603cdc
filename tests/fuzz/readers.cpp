// libFuzzer target: any bytes, decoded or not, give one printable line: an answer or a refusal.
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

void solve_both(const std::string& text, cards::Until until, cards::candy::Rule rule) {
    constexpr int max_rounds = 2000;  // The default would let one slow game pass for a hang.
    require_one_line(war(text, until, max_rounds));
    require_one_line(candy(text, rule, until));
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string bytes(data, data + size);
    const auto rule = size % 2 == 0 ? cards::candy::Rule::once : cards::candy::Rule::contest;
    solve_both(decoded(bytes), cards::Until::end_of_input, rule);  // As the shell programs read.
    solve_both(bytes, cards::Until::end_of_line, rule);            // As the paste files read.
    return 0;
}
