// Finds the mistake in a solution. tests/check builds and starts it, and usage.txt says how.
#include <exception>
#include <iostream>
#include <string>
#include <vector>

#include "checker/check.hpp"
#include "checker/options.hpp"
#include "cli/platform.hpp"
#include "cli/printable.hpp"

namespace {

enum class Exit { all_agree = 0, failure = 1, not_checked = 2, interrupted = 130 };

Exit check(const std::vector<std::string>& words) {
    try {
        checker::Check check(checker::parse_options(words));
        return check.run() ? Exit::all_agree : Exit::failure;
    } catch (const cli::UsageError& fault) {
        std::cerr << "check: " << cli::printable(fault.what()) << "\n\n"
                  << checker::read_file(checker::fs::u8path(words[0]) / "tests/checker/usage.txt");
        return Exit::not_checked;
    } catch (const checker::Refusal& refusal) {
        std::cerr << "check: ";
        for (const std::string& line : refusal.lines) std::cerr << cli::printable(line) << '\n';
        return Exit::not_checked;
    } catch (const checker::Interrupted&) {
        std::cout << '\n';
        return Exit::interrupted;
    }
}

}  // namespace

int main(int argc, char** argv) try {
    return static_cast<int>(check(cli::platform::arguments(argc, argv)));
} catch (const std::exception& fault) {
    std::cerr << "check: " << cli::printable(fault.what()) << '\n';
    return static_cast<int>(Exit::not_checked);
}
