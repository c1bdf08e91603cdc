// Parses the command line that both programs share, plus each one's own flags.
#pragma once

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace cli {

struct UsageError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

enum class Task { solve, random, help, version };

// A flag that takes a value.
struct Flag {
    std::string name;
    Task task;             // The only one that it applies to.
    std::string expected;  // What the value may be, in words.
    std::function<bool(const std::string&)> accept;
};

template <typename Number>
Flag number_flag(const char* name, Task task, Number& number, Number least,
                 Number most = std::numeric_limits<Number>::max()) {
    return {name, task, "a number from " + std::to_string(least) + " to " + std::to_string(most),
            [&number, least, most](const std::string& text) {
                const char* const end = text.data() + text.size();
                const auto [stop, fault] = std::from_chars(text.data(), end, number);
                return fault == std::errc{} && stop == end && number >= least && number <= most;
            }};
}

struct Command {
    Task task = Task::solve;
    bool trace = false;
    std::optional<std::string> file;
    std::uint64_t seed = 0;
};

namespace detail {

using Words = std::vector<std::string>;

// Reads `--flag=value` or `--flag value`, and leaves `word` on the last word used.
inline const Flag& read_flag(const std::vector<Flag>& flags, Words::const_iterator& word,
                             Words::const_iterator end) {
    const std::size_t equals = word->find('=');
    const std::string name = word->substr(0, equals);
    const auto flag = std::find_if(flags.begin(), flags.end(),
                                   [&](const Flag& known) { return known.name == name; });
    if (flag == flags.end()) throw UsageError("unknown flag " + *word);
    const std::string need = name + " needs " + flag->expected;
    if (equals == std::string::npos && word + 1 == end) throw UsageError(need);
    const std::string value = equals == std::string::npos ? *++word : word->substr(equals + 1);
    if (!flag->accept(value)) throw UsageError(need + ", found \"" + value + '"');
    return *flag;
}

}  // namespace detail

// Throws UsageError, also for a flag that the task would ignore.
inline Command parse(const std::vector<std::string>& words, std::vector<Flag> flags) {
    Command command;
    flags.push_back(number_flag<std::uint64_t>("--random", Task::random, command.seed, 0));
    std::string for_solving, for_random;  // The latest word given for each task.
    for (auto word = words.begin(); word != words.end(); ++word) {
        if (*word == "--help" || *word == "-h") return {Task::help, false, {}, 0};
        if (*word == "--version") return {Task::version, false, {}, 0};
        if (*word == "--trace") {
            command.trace = true;
            for_solving = *word;
        } else if (word->size() > 1 && word->front() == '-') {
            const Flag& flag = detail::read_flag(flags, word, words.end());
            (flag.task == Task::random ? for_random : for_solving) = flag.name;
            if (&flag == &flags.back()) command.task = Task::random;
        } else {
            if (command.file)
                throw UsageError("more than one FILE: " + *command.file + ", " + *word);
            command.file = *word;
            for_solving = "FILE";
        }
    }
    if (command.task == Task::random && !for_solving.empty()) {
        throw UsageError(for_solving + " does not go with --random");
    }
    if (command.task == Task::solve && !for_random.empty()) {
        throw UsageError(for_random + " needs --random");
    }
    return command;
}

}  // namespace cli
