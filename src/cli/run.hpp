// Turns a solver into a program: a fault becomes one line on stderr and an exit code.
#pragma once

#include <functional>
#include <iostream>
#include <new>
#include <stdexcept>

namespace cli {

struct ExitCode {
    int value;
};
constexpr ExitCode exit_answered = {0};
constexpr ExitCode exit_failed = {1};

inline int run(const char* program, const std::function<ExitCode()>& solve) {
    try {
        std::ios::sync_with_stdio(false);  // Makes the standard streams much faster.
        const ExitCode code = solve();
        if (!std::cout.flush()) throw std::runtime_error("cannot write to standard output");
        return code.value;
    } catch (const std::bad_alloc&) {
        std::cerr << program << ": out of memory\n";
    } catch (const std::exception& fault) {
        std::cerr << program << ": " << fault.what() << '\n';
    }
    return exit_failed.value;
}

}  // namespace cli
