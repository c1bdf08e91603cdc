// Turns a solver into a program: a fault becomes one line on stderr and an exit code.
#pragma once

#include <iostream>
#include <stdexcept>

namespace judge {

enum class Exit { answered, failed, wrong_usage, never_ends, undecided };

template <typename Solve>
int run(const char* program, Solve solve) try {
    std::ios::sync_with_stdio(false);
    const Exit code = solve();
    if (!std::cout.flush()) throw std::runtime_error("cannot write to standard output");
    return static_cast<int>(code);
} catch (const std::exception& fault) {
    std::cerr << program << ": " << fault.what() << '\n';
    return static_cast<int>(Exit::failed);
}

}  // namespace judge
