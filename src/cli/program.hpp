// The main that both shell programs share: flags in, one task done, exit code out.
#pragma once

#include <cstdint>
#include <functional>
#include <iostream>
#include <optional>
#include <string>
#include <vector>

#include "cards/tokens.hpp"
#include "cli/flags.hpp"
#include "cli/input.hpp"
#include "cli/passed_over.hpp"
#include "cli/platform.hpp"
#include "cli/printable.hpp"
#include "cli/puzzle_text.hpp"
#include "cli/run.hpp"
#include "cli/trace.hpp"

namespace cli {

using cards::detail::Tokens;

constexpr ExitCode exit_wrong_usage = {2};

struct Program {
    const char* name;
    const char* help;
    std::vector<Flag> flags;
    IsCard is_card;
    // The trace is null without --trace.
    std::function<ExitCode(Tokens tokens, const PassedOver& passed_over, Trace* trace)> solve;
    std::function<void(std::uint64_t seed)> print_random;
};

inline ExitCode solve(const Program& program, const Command& command) {
    Input input(command.file.value_or("-"));
    Trace trace(std::cerr);
    const auto read = [&](Wait wait) -> std::optional<std::string> {
        trace.flush();  // The read may wait, and no line should wait with it.
        if (wait == Wait::until_end || !input.is_terminal()) return input.read();
        return input.read_waiting_keys();
    };
    PuzzleText text(read, program.is_card);

    // Someone who types expects the answer after the last line, but a paste must be read whole.
    const auto until = input.is_terminal() ? cards::Until::end_of_line : cards::Until::end_of_input;
    const auto more_has_arrived = [&] { return text.holds_bytes() || input.keys_are_waiting(); };
    return program.solve(Tokens(text, until, more_has_arrived), text.passed_over(),
                         command.trace ? &trace : nullptr);
}

inline ExitCode perform(const Program& program, const Command& command) {
    switch (command.task) {
        case Task::help: std::cout << program.help; break;
        case Task::version: std::cout << program.name << " " CARDS_VERSION "\n"; break;
        case Task::random: program.print_random(command.seed); break;
        case Task::solve: return solve(program, command);
    }
    return exit_answered;
}

inline int run_program(const Program& program, int argc, char** argv) {
    platform::use_raw_bytes();
    return run(program.name, [&] {
        try {
            CommandParser parser(platform::arguments(argc, argv), program.flags);
            return perform(program, parser.parse());
        } catch (const UsageError& fault) {
            std::cerr << program.name << ": " << printable(fault.what()) << " (see --help)\n";
            return exit_wrong_usage;
        }
    });
}

}  // namespace cli
