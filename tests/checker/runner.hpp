// Runs commands within a time limit, and leaves no process or file behind.
#pragma once

#include <chrono>
#include <csignal>
#include <random>
#include <string>
#include <system_error>

#include "checker/files.hpp"
#include "checker/platform.hpp"
#include "checker/run.hpp"
#include "checker/text.hpp"

namespace checker {

using Seconds = std::chrono::duration<double>;

struct Interrupted {};

// Why nothing could be checked, when that takes several lines.
struct Refusal {
    Lines lines;
};

class Runner {
public:
    explicit Runner(const fs::path& parent)
        : scratch_(parent / ("run." + std::to_string(std::random_device()()))) {
        platform::on_interrupt([](int /*signal*/) { interrupted = 1; });
        std::error_code fault;
        fs::create_directories(scratch_, fault);
        if (!fault) return;
        throw Refusal{{joined({"cannot write to", short_name(parent) + ':', fault.message()}),
                       "Set BUILD to a folder that you can write to."}};
    }
    Runner(const Runner&) = delete;
    Runner& operator=(const Runner&) = delete;

    ~Runner() {
        std::error_code ignored;
        fs::remove_all(scratch_, ignored);
    }

    const fs::path& scratch() const { return scratch_; }

    // Throws Interrupted after Ctrl-C, which does not reach the command by itself.
    Run run(const Command& command, const std::string& input, Seconds limit) const {
        const fs::path input_file = scratch_ / "input";
        write_file(input_file, input);

        // It waits for the exit, not for the end of the output, which a child may hold open.
        Run run;
        platform::Process process(command, input_file);
        const auto start = Clock::now();
        while (!run.exit_code && interrupted == 0 && Clock::now() - start < limit) {
            process.read(run);
            run.exit_code = process.exit_code();
        }
        process.stop();
        if (interrupted != 0) throw Interrupted();

        // What is left in the pipes. Bounded, in case something escaped and is still writing.
        for (int piece = 0; piece < 64; ++piece) {
            if (!process.read(run)) break;
        }
        return run;
    }

private:
    using Clock = std::chrono::steady_clock;

    static inline volatile std::sig_atomic_t interrupted = 0;
    fs::path scratch_;
};

}  // namespace checker
