// A puzzle's samples, in the order and with the advice of the tables in samples/README.md.
#pragma once

#include <cstddef>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

#include "checker/cases.hpp"
#include "checker/files.hpp"
#include "checker/judges_format.hpp"
#include "checker/text.hpp"
#include "cli/decoder.hpp"

namespace checker {

struct Rung {
    std::string name;
    std::string row;
};

// From the tables whose heading names the puzzle's folder:
//     | In `war/` | ... |
//     | `name` | row |
inline std::vector<Rung> rungs_in(const std::string& readme, Puzzle puzzle) {
    const std::string folder = name_of(puzzle).insert(0, "`") + "/`";
    const std::string before_name = "| `";
    const std::string after_name = "` |";
    std::vector<Rung> rungs;
    bool applies = false;
    for (const std::string& line : lines_of(readme)) {
        if (begins_with(line, "| In `")) applies = contains(line, folder);
        const std::size_t name_end = line.find(after_name);
        if (!applies || !begins_with(line, before_name) || name_end == std::string::npos) continue;
        const std::string rest = line.substr(name_end + after_name.size());
        rungs.push_back({line.substr(before_name.size(), name_end - before_name.size()),
                         joined(items_of(rest.substr(0, rest.rfind('|'))))});
    }
    return rungs;
}

// PowerShell's > saves UTF-16, and an editor may add a byte-order mark.
inline Items answer_in(const fs::path& file) {
    return items_of(cli::Decoder().decode(read_file(file)));
}

inline Case read_sample(const fs::path& folder, Puzzle puzzle, const Rung& rung) try {
    Case sample;
    sample.puzzle = puzzle;
    sample.name = rung.name;
    sample.row = rung.row;
    sample.input = in_judges_format(puzzle, read_file(folder / fs::u8path(rung.name + ".in")));
    const Solved solved = solve(puzzle, sample.input);
    sample.length = solved.length;
    sample.expected = answer_in(folder / fs::u8path(rung.name + ".out"));
    if (solved.answer != sample.expected) sample.our_other_answer = solved.answer;
    if (puzzle != Puzzle::war) {
        sample.under_other_rule = solve(other_rule(puzzle), sample.input).answer;
    }
    return sample;
} catch (const cards::InputError& fault) {
    throw std::runtime_error(short_name(folder / fs::u8path(rung.name)) + ".in: " + fault.what());
}

inline std::vector<Case> read_ladder(const fs::path& samples, Puzzle puzzle) {
    const fs::path folder = samples / name_of(puzzle);
    std::set<std::string> names;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        const std::string name = entry.path().stem().u8string();
        if (entry.path().extension() == ".in" && name.front() != '.') names.insert(name);
    }
    if (names.empty()) throw std::runtime_error("no sample in " + short_name(folder));

    std::vector<Case> ladder;
    for (const Rung& rung : rungs_in(read_file(samples / "README.md"), puzzle)) {
        if (names.erase(rung.name) != 0) ladder.push_back(read_sample(folder, puzzle, rung));
    }
    for (const std::string& name : names) ladder.push_back(read_sample(folder, puzzle, {name, ""}));
    return ladder;
}

}  // namespace checker
