// The command line: the project's folder and the build folder, from tests/check, then the user's.
#pragma once

#include <cstddef>
#include <sstream>
#include <string>
#include <vector>

#include "cards/tokens.hpp"
#include "checker/cases.hpp"
#include "checker/runner.hpp"
#include "cli/flags.hpp"

namespace checker {

using cli::UsageError;

struct Options {
    fs::path root;
    fs::path build;
    Puzzle puzzle = Puzzle::war;
    std::string solution;
    int games = 200;
    Seconds time_limit{5};

    fs::path helpers() const { return root / "tests/checker"; }
};

inline Puzzle parse_puzzle(const std::string& word) {
    for (const Puzzle puzzle : {Puzzle::war, Puzzle::candy, Puzzle::candy_contest}) {
        if (word == name_of(puzzle)) return puzzle;
    }
    throw UsageError("expected war, candy or candy_contest, found \"" + word + '"');
}

inline Seconds parse_time_limit(const std::string& word) {
    std::istringstream in(word);
    double seconds = 0;
    if (in >> seconds && in.eof() && seconds > 0) return Seconds(seconds);
    throw UsageError("--time-limit needs a number of seconds above 0, found \"" + word + '"');
}

inline int parse_games(const std::string& word) {
    int games = 0;
    if (cards::detail::parse_number(word, 999999, games)) return games;
    throw UsageError("GAMES needs a number from 0 to 999999, found \"" + word +
                     "\". Is COMMAND in quotes?");
}

inline Options parse_options(const std::vector<std::string>& words) {
    const std::string flag = "--time-limit";
    Options options;
    options.root = fs::u8path(words.at(0));
    options.build = fs::u8path(words.at(1));
    std::vector<std::string> rest;
    for (std::size_t next = 2; next < words.size(); ++next) {
        if (words[next] == flag) {
            ++next;
            options.time_limit = parse_time_limit(next < words.size() ? words[next] : "");
        } else if (begins_with(words[next], flag + '=')) {
            options.time_limit = parse_time_limit(words[next].substr(flag.size() + 1));
        } else {
            rest.push_back(words[next]);
        }
    }
    if (rest.size() > 3) throw UsageError("too many arguments. Is COMMAND in quotes?");
    rest.resize(3);
    options.puzzle = parse_puzzle(rest[0]);
    options.solution = rest[1];
    if (options.solution.empty()) throw UsageError("expected a FILE or a COMMAND");
    if (!rest[2].empty()) options.games = parse_games(rest[2]);
    return options;
}

}  // namespace checker
