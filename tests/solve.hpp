// The core as functions from text to text, so that a test reads like a sample.
#pragma once

#include <cstddef>
#include <istream>
#include <sstream>
#include <string>
#include <vector>

#include "cards/candy_reader.hpp"
#include "cards/war_reader.hpp"
#include "cli/puzzle_text.hpp"
#include "war/titles.hpp"

inline std::string repeated(const std::string& text, int times) {
    std::string all;
    for (int time = 0; time < times; ++time) all += text;
    return all;
}

// Hands over the bytes a piece at a time, as a pipe does.
inline cli::Source in_pieces(const std::string& bytes, std::size_t piece_bytes) {
    return [bytes, piece_bytes, taken = std::size_t{0}](cli::Wait /*unused*/) mutable {
        std::string piece = bytes.substr(taken, piece_bytes);
        taken += piece.size();
        return piece;
    };
}

inline cards::war::Deal deal_of(const std::string& text) {
    std::istringstream in(text);
    return cards::war::read_deal(in);
}

// The judge's answer, "loop" and its length, "undecided", or the refusal.
inline std::string war(std::streambuf& text, cards::Until until, std::int64_t max_rounds) try {
    using cards::war::Outcome;
    std::istream in(&text);
    const cards::war::Result result =
        cards::war::play(cards::war::read_deal(in, until), max_rounds);
    if (result.outcome == Outcome::pat) return "PAT";
    if (result.outcome == Outcome::undecided) return "undecided";
    if (result.outcome == Outcome::never_ends) return "loop " + std::to_string(result.period);
    return (result.outcome == Outcome::player_1_wins ? "1 " : "2 ") + std::to_string(result.rounds);
} catch (const cards::InputError& refusal) {
    return refusal.what();
}

inline std::string war(const std::string& text, cards::Until until = cards::Until::end_of_input,
                       std::int64_t max_rounds = cards::war::default_max_rounds) {
    std::stringbuf bytes(text);
    return war(bytes, until, max_rounds);
}

template <typename Number>
std::string joined(const std::vector<Number>& totals) {
    std::string line;
    for (const Number total : totals) line += (line.empty() ? "" : " ") + std::to_string(total);
    return line;
}

// The judge's answer, or the refusal.
inline std::string candy(const std::string& text,
                         cards::candy::Rule rule = cards::candy::Rule::once,
                         cards::Until until = cards::Until::end_of_input) try {
    std::istringstream in(text);
    cards::candy::Reader reader(in, until);
    cards::candy::Table table(reader.players(), rule);
    for (cards::candy::Card card; reader.next(card);) table.play(card);
    return joined(table.totals());
} catch (const cards::InputError& refusal) {
    return refusal.what();
}

// As war() and candy(), for a file as the shell programs read it.
inline std::string saved_war(const std::string& bytes, std::size_t piece_bytes = 4096,
                             std::int64_t max_rounds = cards::war::default_max_rounds) {
    cli::PuzzleText text(in_pieces(bytes, piece_bytes), cards::war::detail::is_card);
    return war(text, cards::Until::end_of_input, max_rounds);
}

inline std::string saved_candy(const std::string& bytes, std::size_t piece_bytes = 4096) try {
    cli::PuzzleText text(in_pieces(bytes, piece_bytes), cards::candy::detail::is_card);
    std::istream in(&text);
    cards::candy::Reader reader(in);
    cards::candy::Table table(reader.players());
    int turns = 0;
    for (cards::candy::Card card; reader.next(card); ++turns) table.play(card);
    text.passed_over().require_no_missed_card(turns);
    return joined(table.totals());
} catch (const cards::InputError& refusal) {
    return refusal.what();
}
