// An input to try a solution on, and what the core knows about its game.
#pragma once

#include <cstddef>
#include <optional>
#include <sstream>
#include <string>

#include "cards/candy_reader.hpp"
#include "cards/war_reader.hpp"
#include "checker/text.hpp"

namespace checker {

enum class Puzzle { war, candy, candy_contest };

// Also the name of its folder of samples.
inline std::string name_of(Puzzle puzzle) {
    if (puzzle == Puzzle::war) return "war";
    return puzzle == Puzzle::candy ? "candy" : "candy_contest";
}

inline Puzzle other_rule(Puzzle candy) {
    return candy == Puzzle::candy ? Puzzle::candy_contest : Puzzle::candy;
}

struct Solved {
    Items answer;
    std::size_t length = 0;  // In rounds or turns.
};

// No answer if the game has not ended.
inline Solved solved_war(const cards::war::Result& result) {
    using cards::war::Outcome;
    const auto rounds = static_cast<std::size_t>(result.rounds);
    switch (result.outcome) {
        case Outcome::player_1_wins: return {{"1", std::to_string(rounds)}, rounds};
        case Outcome::player_2_wins: return {{"2", std::to_string(rounds)}, rounds};
        case Outcome::pat: return {{"PAT"}, rounds};
        default: return {{}, rounds};
    }
}

inline Solved solve_candy(std::istream& in, cards::candy::Rule rule) {
    cards::candy::Reader reader(in);
    cards::candy::Table table(reader.players(), rule);
    Solved solved;
    for (cards::candy::Card card; reader.next(card); ++solved.length) table.play(card);
    for (const auto total : table.totals()) solved.answer.push_back(std::to_string(total));
    return solved;
}

// Throws InputError for a game that has no answer, in the words of war.
inline Solved solve_war(std::istream& in) {
    using cards::war::Outcome;
    const cards::war::Result result = cards::war::play(cards::war::read_deal(in));
    std::ostringstream fault;
    if (result.outcome == Outcome::never_ends) {
        fault << "the game never ends: the same position returns every " << result.period;
    } else if (result.outcome == Outcome::undecided) {
        fault << "undecided after " << result.rounds;
    } else {
        return solved_war(result);
    }
    throw cards::InputError(fault.str() + " rounds");
}

inline Solved solve(Puzzle puzzle, const std::string& input) {
    using cards::candy::Rule;
    std::istringstream in(input);
    if (puzzle == Puzzle::war) return solve_war(in);
    return solve_candy(in, puzzle == Puzzle::candy ? Rule::once : Rule::contest);
}

enum class Origin { sample, swapped_sample, random_game };

struct Case {
    Puzzle puzzle = Puzzle::war;
    Origin origin = Origin::sample;
    std::string name;
    std::string input;  // In the judge's format.
    Items expected;
    std::optional<Items> our_other_answer;  // Only if a sample's NAME.out differs from it.
    std::size_t length = 0;                 // In rounds or turns.
    Items under_other_rule;                 // Only for candy's samples.
    std::string row;                        // What samples/README.md says of it, if anything.
};

constexpr std::size_t most_small_rounds = 10000;
constexpr std::size_t most_small_turns = 1000;

inline bool is_large(const Case& game) {
    return game.length > (game.puzzle == Puzzle::war ? most_small_rounds : most_small_turns);
}

}  // namespace checker
