// Parses the command line that both programs share, plus each one's own flags.
#pragma once

#include <charconv>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace cli {

struct UsageError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// Its message is the value, or the part of it that is wrong.
struct BadValue : std::runtime_error {
    using std::runtime_error::runtime_error;
};

enum class Task { solve, random, help, version };

// A flag that takes a value.
struct Flag {
    std::string name;
    Task task;                                     // The only one that it applies to.
    std::string expected;                          // What the value may be, in words.
    std::function<void(const std::string&)> take;  // Throws BadValue.
};

template <typename Number>
struct Range {
    Number least;
    Number most = std::numeric_limits<Number>::max();

    std::string in_words() const {
        return "a number from " + std::to_string(least) + " to " + std::to_string(most);
    }

    Number parse(const std::string& text) const {
        Number number = 0;
        const char* const end = text.data() + text.size();
        const auto [stop, fault] = std::from_chars(text.data(), end, number);
        if (fault != std::errc() || stop != end) throw BadValue(text);
        if (number < least || number > most) throw BadValue(text);
        return number;
    }
};

template <typename Number>
Flag number_flag(const char* name, Task task, Number& number, Range<Number> range) {
    const auto take = [&number, range](const std::string& text) { number = range.parse(text); };
    return {name, task, range.in_words(), take};
}

struct Command {
    Task task = Task::solve;
    bool trace = false;
    std::optional<std::string> file;
    std::uint64_t seed = 0;
};

class CommandParser {
public:
    CommandParser(std::vector<std::string> words, std::vector<Flag> flags)
        : words_(std::move(words)), flags_(std::move(flags)) {
        flags_.push_back(number_flag("--random", Task::random, command_.seed, {0}));
    }
    CommandParser(const CommandParser&) = delete;
    CommandParser& operator=(const CommandParser&) = delete;

    // Throws UsageError, also for a flag that the task would ignore.
    Command parse() {
        bool flags_ended = false;
        while (next_ < words_.size()) {
            const std::string& word = words_[next_++];
            if (flags_ended || word.size() < 2 || word.front() != '-') {
                read_file(word);
            } else if (word == "--") {
                flags_ended = true;
            } else if (word == "--help" || word == "-h") {
                return only(Task::help);
            } else if (word == "--version") {
                return only(Task::version);
            } else if (word == "--trace") {
                command_.trace = true;
                only_for_solving_ = word;
            } else {
                read_flag(word);
            }
        }
        refuse_mixed_tasks();
        return command_;
    }

private:
    static Command only(Task task) { return {task, false, {}, 0}; }

    void read_file(const std::string& word) {
        if (command_.file) throw UsageError("more than one FILE: " + *command_.file + ", " + word);
        command_.file = word;
        only_for_solving_ = "FILE";
    }

    // `--flag=value` or `--flag value`.
    void read_flag(const std::string& word) {
        const std::size_t equals = word.find('=');
        const Flag* flag = find_flag(word.substr(0, equals));
        if (flag == nullptr) throw UsageError("unknown flag " + word);

        const std::string need = flag->name + " needs " + flag->expected;
        const bool value_is_apart = equals == std::string::npos;
        if (value_is_apart && next_ == words_.size()) throw UsageError(need);
        try {
            flag->take(value_is_apart ? words_[next_++] : word.substr(equals + 1));
        } catch (const BadValue& value) {
            throw UsageError(need + ", found \"" + value.what() + '"');
        }

        if (flag->name == "--random") command_.task = Task::random;
        if (flag->task == Task::random) {
            only_for_random_ = flag->name;
        } else {
            only_for_solving_ = flag->name;
        }
    }

    const Flag* find_flag(const std::string& name) const {
        for (const Flag& flag : flags_) {
            if (flag.name == name) return &flag;
        }
        return nullptr;
    }

    void refuse_mixed_tasks() const {
        if (command_.task == Task::random && !only_for_solving_.empty()) {
            throw UsageError(only_for_solving_ + " does not go with --random");
        }
        if (command_.task == Task::solve && !only_for_random_.empty()) {
            throw UsageError(only_for_random_ + " needs --random");
        }
    }

    std::vector<std::string> words_;
    std::size_t next_ = 0;
    std::vector<Flag> flags_;
    Command command_;
    std::string only_for_solving_;  // The latest such word, to name in a refusal.
    std::string only_for_random_;
};

}  // namespace cli
