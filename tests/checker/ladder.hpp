// A puzzle's samples, in the order and with the advice of the tables in samples/README.md.
#pragma once

#include <algorithm>
#include <fstream>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <system_error>
#include <vector>

#include "checker/cases.hpp"
#include "checker/files.hpp"
#include "checker/judges_format.hpp"
#include "checker/languages.hpp"
#include "checker/saved_answer.hpp"
#include "checker/text.hpp"

namespace checker {

struct Rung {
    std::string file_name;
    std::string row;
    bool tests_size = false;  // So it waits for the last step, however short its game.
};

// From the tables whose heading names the puzzle's folder:
//     | In `war/`, after the random games | ... |
//     | `name` | row |
inline std::vector<Rung> rungs_in(const std::string& readme, Puzzle puzzle) {
    const std::string folder = name_of(puzzle).insert(0, "`") + "/`";
    std::vector<Rung> rungs;
    std::string heading;
    for (const std::string& line : lines_of(readme)) {
        if (begins_with(line, "| In `")) heading = line;
        if (!contains(heading, folder) || !begins_with(line, "| `")) continue;
        rungs.push_back({before(after(line, "`"), "`") + ".in", before(after(line, " | "), " |"),
                         contains(heading, "after the random games")});
    }
    return rungs;
}

inline Case read_sample(const fs::path& file, Puzzle puzzle, const std::string& row) try {
    const std::string input = in_judges_format(puzzle, read_file(file));
    return solved({puzzle, Origin::sample, file.stem().u8string(), input, row, file});
} catch (const cards::InputError& fault) {
    throw std::runtime_error(short_name(file) + ": " + fault.what());
}

// For a NAME.out that does not hold our answer.
inline std::string warning_on_answer(const std::string& name, const Items& theirs,
                                     const Case& sample, const std::string& other_rule_command) {
    const Items& ours = sample.expected;
    if (theirs.empty()) return joined({name, is_unclear});
    const auto shown = [](const Items& items) { return '"' + shortened(joined(items), 50) + '"'; };
    std::string warning =
        joined({name, "reads as", shown(theirs), "where our solver gives", shown(ours)});
    if (shown(theirs) == shown(ours)) {
        const auto places = std::mismatch(ours.begin(), ours.end(), theirs.begin(), theirs.end());
        warning += ". They first differ at player " + std::to_string(places.first - ours.begin());
    }
    if (is_other_rules_answer(theirs, sample)) {
        const Puzzle other = other_rule(sample.puzzle);
        warning += ". It holds the answer by the other rule, " + rule_name_of(other);
        warning += ". Move the sample to samples/" + name_of(other);
        warning += "/. Your solution must follow that rule too. " + how_to_follow(other);
        warning += " Then run: " + other_rule_command;
    }
    return warning;
}

// Given that its NAME.out holds our answer. Our samples cannot tell what a user's statement needs.
inline bool decides_the_rule(const Case& sample) {
    if (sample.puzzle == Puzzle::war || !sample.row.empty()) return false;
    return !is_other_rules_answer(sample.expected, sample);
}

// At most one for each cause.
inline Lines warnings_on_strays(const fs::path& folder, const std::set<std::string>& names) {
    Items unreadable;  // Such as a broken link.
    Items others;
    for (const std::string& name : names) {
        std::error_code ignored;
        const bool exists = fs::exists(folder / fs::u8path(name), ignored);
        (exists ? others : unreadable).push_back(name);
    }
    Lines warnings;
    const auto warn = [&](const char* cause, const Items& strays) {
        if (strays.empty()) return;
        warnings.push_back(
            joined({cause, "so not run:", joined(first_few(strays, "other"), ", ")}));
    };
    warn("cannot be read,", unreadable);
    warn("a sample is a file named NAME.in,", others);
    return warnings;
}

struct Ladder {
    std::vector<Case> small;
    std::vector<Case> large;
    Lines warnings;
    // The name of a user's own, whose NAME.out fits only this candy rule.
    std::optional<std::string> deciding_sample;
};

inline Ladder read_ladder(const fs::path& samples, Puzzle puzzle,
                          const std::string& other_rule_command) {
    const fs::path folder = samples / name_of(puzzle);
    std::vector<Rung> rungs = rungs_in(read_file(samples / "README.md"), puzzle);
    std::set<std::string> unread;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        const std::string name = entry.path().filename().u8string();
        if (name.front() != '.') unread.insert(name);
    }
    for (const std::string& name : unread) rungs.push_back({name, ""});  // A user's own come last.
    const auto take = [&](const fs::path& file) {
        return unread.erase(file.filename().u8string()) != 0;
    };

    Ladder ladder;
    for (const Rung& rung : rungs) {
        fs::path file = folder / fs::u8path(rung.file_name);
        if (ending_of(file) != ".in" || !is_file(file) || !take(file)) continue;
        const Case sample = read_sample(file, puzzle, rung.row);
        (rung.tests_size || is_large(sample) ? ladder.large : ladder.small).push_back(sample);
        if (!take(file.replace_extension("out")) && !take(file.replace_extension("OUT"))) continue;
        const std::string name = file.filename().u8string();
        if (!is_file(file) || !std::ifstream(file)) {
            ladder.warnings.push_back(name + " cannot be read");
            continue;
        }
        const Items saved = saved_answer(read_file(file));
        if (saved != sample.expected) {
            ladder.warnings.push_back(warning_on_answer(name, saved, sample, other_rule_command));
        } else if (!ladder.deciding_sample && decides_the_rule(sample)) {
            ladder.deciding_sample = sample.name;
        }
    }
    if (ladder.small.empty() && ladder.large.empty()) {
        throw std::runtime_error("no sample in " + short_name(folder));
    }
    ladder.warnings = first_few(ladder.warnings, "more such NAME.out file");
    for (const std::string& warning : warnings_on_strays(folder, unread)) {
        ladder.warnings.push_back(warning);
    }
    return ladder;
}

}  // namespace checker
