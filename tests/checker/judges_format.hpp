// A sample as the judge would give it, from a file in any form that war or candy reads.
// Any other file throws InputError, in their words.
#pragma once

#include <cstddef>
#include <iterator>
#include <sstream>
#include <string>
#include <utility>

#include "cards/candy_reader.hpp"
#include "cards/war_reader.hpp"
#include "checker/cases.hpp"
#include "checker/text.hpp"
#include "cli/puzzle_text.hpp"
#include "war/titles.hpp"

namespace checker {

// A reader takes it as in war and candy, so of two faults it names the same one.
inline cli::PuzzleText puzzle_text_of(std::string bytes, const cli::IsCard& is_card) {
    return {[rest = std::move(bytes)](cli::Wait) mutable { return std::exchange(rest, ""); },
            is_card};
}

inline std::string war_in_judges_format(const std::string& bytes) {
    using namespace cards::war;
    cli::PuzzleText text = puzzle_text_of(bytes, detail::is_card);
    const Deal deal =
        detail::DealReader({text, cards::Until::end_of_input}).read(detail::hint_of_labels);

    cli::PuzzleText again = puzzle_text_of(bytes, detail::is_card);  // A deal keeps no suits.
    const Items words = cli::words_of({std::istreambuf_iterator<char>(&again), {}});
    auto word = words.begin();
    std::ostringstream out;
    for (const Hand& hand : {deal.player_1, deal.player_2}) {
        out << hand.size() << '\n';
        for (const Rank rank : hand) {
            ++word;
            const char suit = detail::has_suit(*word) ? detail::upper_case(word->back()) : 'S';
            out << name_of(rank) << suit << '\n';
        }
        ++word;  // To the next count.
    }
    return out.str();
}

inline std::string candy_in_judges_format(const std::string& bytes) {
    using namespace cards::candy;
    cli::PuzzleText text = puzzle_text_of(bytes, detail::is_card);
    std::istream in(&text);
    Reader reader(in);
    Items line;
    std::size_t turns = 0;
    for (Card card; reader.next(card); ++turns) {
        line.emplace_back(1, static_cast<char>(card.face));
        if (card.face == Face::king) line.push_back(std::to_string(card.followed));
    }
    text.passed_over().require_no_missed_card(turns);
    return std::to_string(reader.players()) + '\n' + joined(line) + '\n';
}

inline std::string in_judges_format(Puzzle puzzle, const std::string& bytes) {
    return puzzle == Puzzle::war ? war_in_judges_format(bytes) : candy_in_judges_format(bytes);
}

}  // namespace checker
