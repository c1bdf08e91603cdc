// An input to try a solution on, and what the core knows about its game.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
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

inline std::string rule_name_of(Puzzle candy) {
    return candy == Puzzle::candy ? "once" : "contest";
}

// For our own files. To undo that replacement would also turn round their tests of the rule.
inline std::string how_to_follow(Puzzle candy) {
    if (candy == Puzzle::candy) return "For our own files, take an unedited copy.";
    return "In our own files, replace every Rule::once with Rule::contest.";
}

enum class Origin { sample, swapped_sample, random_game };

struct Case {
    Puzzle puzzle = Puzzle::war;
    Origin origin = Origin::sample;
    std::string name;
    std::string input;                // In the judge's format.
    std::string row = {};             // What samples/README.md says of it, if anything.
    std::filesystem::path file = {};  // A sample's NAME.in.
    Items expected = {};              // From solved(), and nowhere else.
    std::size_t length = 0;           // In rounds or turns.
};

// Throws InputError for a game that has no answer, in the words of war.
inline Items war_answer(const cards::war::Result& result) {
    using cards::war::Outcome;
    const std::string rounds = std::to_string(result.rounds);
    switch (result.outcome) {
        case Outcome::player_1_wins: return {"1", rounds};
        case Outcome::player_2_wins: return {"2", rounds};
        case Outcome::pat: return {"PAT"};
        case Outcome::never_ends:
            throw cards::InputError(joined({"the game never ends: the same position returns every",
                                            std::to_string(result.period), "rounds"}));
        default: throw cards::InputError(joined({"undecided after", rounds, "rounds"}));
    }
}

inline Case solved(Case game, std::int64_t max_rounds = cards::war::default_max_rounds) {
    using namespace cards;
    std::istringstream in(game.input);
    if (game.puzzle == Puzzle::war) {
        const war::Result result = war::play(war::read_deal(in), max_rounds);
        game.expected = war_answer(result);
        game.length = static_cast<std::size_t>(result.rounds);
        return game;
    }
    candy::Reader reader(in);
    const auto rule = game.puzzle == Puzzle::candy ? candy::Rule::once : candy::Rule::contest;
    candy::Table table(reader.players(), rule);
    for (candy::Card card; reader.next(card); ++game.length) table.play(card);
    for (const auto total : table.totals()) game.expected.push_back(std::to_string(total));
    return game;
}

inline bool is_other_rules_answer(const Items& answer, const Case& game) {
    if (game.puzzle == Puzzle::war) return false;
    return answer == solved({other_rule(game.puzzle), {}, {}, game.input}).expected;
}

constexpr std::size_t most_small_rounds = 10000;
constexpr std::size_t most_small_turns = 1000;

inline bool is_large(const Case& game) {
    return game.length > (game.puzzle == Puzzle::war ? most_small_rounds : most_small_turns);
}

}  // namespace checker
