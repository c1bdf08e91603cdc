// Reads a War deal: each player's count, then their cards. O(bytes) time, O(cards) memory.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "cards/tokens.hpp"
#include "cards/war.hpp"

namespace cards { namespace war {

constexpr int max_hand = 10000;

namespace detail {

using cards::detail::in_quotes;
using cards::detail::refuse_line;
using cards::detail::Tokens;
using cards::detail::upper_case;

inline bool has_suit(const std::string& word) {
    if (word.empty()) return false;
    switch (upper_case(word.back())) {  // A switch is faster here than four comparisons.
        case 'D':
        case 'H':
        case 'C':
        case 'S': return true;
        default: return false;
    }
}

// Sets `rank`, unless the word is no card. A card may come with a suit or without.
inline bool parse_card(const std::string& word, Rank& rank) {
    const std::size_t letters = has_suit(word) ? word.size() - 1 : word.size();
    const bool is_10 = letters == 2 && word[0] == '1' && word[1] == '0';
    if (letters != 1 && !is_10) return false;

    static const std::string weakest_first = "23456789TJQKA";
    const std::size_t place = weakest_first.find(is_10 ? 'T' : upper_case(word[0]));
    if (place == std::string::npos) return false;
    rank = static_cast<Rank>(static_cast<std::size_t>(Rank::two) + place);
    return true;
}

class DealReader {
public:
    explicit DealReader(Tokens tokens) : tokens_(std::move(tokens)) {}

    // If anything follows the last card, the refusal asks the question in `hint`.
    Deal read(const char* hint = "is a count too small?") {
        Deal deal;
        deal.player_1 = read_hand(" for player 1");
        deal.player_2 = read_hand(" for player 2");
        if (tokens_.next_if_any()) {
            tokens_.refuse(std::string("nothing after player 2's cards (") + hint + ")");
        }
        if (suits_ == Suits::on_no_card) check_against_lines(deal);
        return deal;
    }

private:
    enum class Suits { unknown, on_every_card, on_no_card };

    struct Line {
        std::int64_t number;
        std::string first_token;
        std::size_t tokens;  // How many.
    };

    Hand read_hand(const char* whose) {
        next_token();
        const int count = tokens_.number("a card count", 0, max_hand, whose);
        Hand hand;
        for (int card = 1; card <= count; ++card) {
            next_token();
            Rank rank = Rank::two;
            if (!parse_card(tokens_.text(), rank) || !suit_matches_first_card()) {
                refuse_card(card, count, whose);
            }
            hand.push_back(rank);
        }
        return hand;
    }

    [[noreturn]] void refuse_card(int card, int count, const char* whose) const {
        std::string expected = "card ";
        expected += std::to_string(card) + " of " + std::to_string(count) + whose;
        if (suits_ == Suits::on_no_card) {
            tokens_.refuse(expected + " (such as 10 or A: the first card has no suit)");
        }
        tokens_.refuse(expected + " (such as 10H or AS)");
    }

    // A count has no suit, so a mix of cards with suits and without is how a wrong count shows.
    bool suit_matches_first_card() {
        const Suits suits = has_suit(tokens_.text()) ? Suits::on_every_card : Suits::on_no_card;
        if (suits_ == Suits::unknown) suits_ = suits;
        return suits == suits_;
    }

    // Also notes the lines, for check_against_lines().
    void next_token() {
        tokens_.next();
        if (suits_ == Suits::on_every_card) return;  // Then the lines are not needed.
        if (lines_.empty() || lines_.back().number != tokens_.line()) {
            lines_.push_back({tokens_.line(), tokens_.text(), 0});
        }
        ++lines_.back().tokens;
    }

    // Without suits, a wrong count can still add up. By its counts, this is "A K" v "3 J Q K":
    //     2 A K 4
    //     3 J Q K
    // But its last line is a whole hand of three, so the first count should have been 3.
    void check_against_lines(const Deal& deal) const {
        const std::size_t cards = cards_on_last_line();
        if (cards == 0 || cards == deal.player_2.size()) return;
        refuse_line(lines_[0].number, "a card count that matches player 1's line of cards",
                    in_quotes(lines_[0].first_token));
    }

    // If each hand has a line, and the last has its right count before or above it. Otherwise 0.
    std::size_t cards_on_last_line() const {
        const Line& last = lines_.back();
        if (lines_.size() == 2 && last.first_token == std::to_string(last.tokens - 1)) {
            return last.tokens - 1;
        }
        if (lines_.size() == 3 || lines_.size() == 4) {
            const Line& above = lines_[lines_.size() - 2];
            if (above.tokens == 1 && above.first_token == std::to_string(last.tokens)) {
                return last.tokens;
            }
        }
        return 0;
    }

    Tokens tokens_;
    Suits suits_ = Suits::unknown;
    std::vector<Line> lines_;  // Those with tokens.
};

}  // namespace detail
}}  // namespace cards::war
