// The main that both shell programs share: flags in, one task done, exit code out.
#pragma once

#include <cstdint>
#include <functional>
#include <iostream>
#include <string>
#include <vector>

#include "cli/flags.hpp"
#include "cli/input.hpp"
#include "cli/run.hpp"

namespace cli {

struct Program {
    const char* name;
    const char* help;
    std::vector<Flag> flags;
    std::function<judge::Exit(std::istream& in, cards::Until until, bool trace)> solve;
    std::function<void(std::uint64_t seed)> print_random;
};

inline judge::Exit perform(const Program& program, const Command& command) {
    switch (command.task) {
        case Task::help: std::cout << program.help; break;
        case Task::version: std::cout << program.name << " " CARDS_VERSION "\n"; break;
        case Task::random: program.print_random(command.seed); break;
        case Task::solve:
            return read_input(command.file.value_or("-"),
                              [&](std::istream& in, cards::Until until) {
                                  return program.solve(in, until, command.trace);
                              });
    }
    return judge::Exit::answered;
}

inline int run(const Program& program, int argc, char** argv) {
    return judge::run(program.name, [&] {
        try {
            return perform(program, parse({argv + 1, argv + argc}, program.flags));
        } catch (const UsageError& fault) {
            std::cerr << program.name << ": " << fault.what() << " (see --help)\n";
            return judge::Exit::wrong_usage;
        }
    });
}

}  // namespace cli
