// CodinGame's "War". Reads both hands; prints the winner and the rounds played, or PAT.
// Generated from the project's headers by its update-paste target: make lasting changes there.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC optimize("O3,inline")  // A judge may compile at -O0.
#endif
#include <algorithm>
#include <cstdint>
#include <deque>
#include <iostream>
#include <sstream>
#include <stdexcept>
#include <string>

// Splits a puzzle's text into tokens and words its refusals. O(1) time a byte, O(1) memory.
struct InputError : std::runtime_error {  // Gives the line, what was expected and what was found.
    using std::runtime_error::runtime_error;
};

// How far to read. A judge may hold its pipe open, so the end of input may never come.
enum class Until { end_of_input, end_of_line };

class Tokens {
public:
    explicit Tokens(std::istream& in) : bytes_(in.rdbuf()) {}
    std::size_t size() const { return size_; }
    int upper(std::size_t i) const { return text_[i] >= 'a' ? text_[i] - 'a' + 'A' : text_[i]; }

    // Moves to the next token, if there is one before `until`. Looks one byte past it, no more.
    bool next(Until until = Until::end_of_input) {
        std::int64_t line = line_;
        int c = bytes_->sgetc();
        size_ = 0;
        for (int last = 0; is_separator(c); last = c, c = bytes_->snextc()) {
            if (c == '\r' || (c == '\n' && last != '\r')) ++line;
            if (until == Until::end_of_line && line != line_) return false;
        }
        for (; c != std::char_traits<char>::eof() && !is_separator(c); c = bytes_->snextc()) {
            line_ = line;
            if (size_ == max_token_bytes) refuse("a token of at most ", size_, " bytes");
            text_[size_++] = c;
        }
        return size_ > 0;
    }

    int next_number(Until until, const char* what, int least, int most, const char* where = "") {
        int value = next(until) ? 0 : -1;
        for (std::size_t i = 0; i < size_ && value >= 0 && value <= most; ++i) {
            value = text_[i] >= '0' && text_[i] <= '9' ? value * 10 + (text_[i] - '0') : -1;
        }
        if (value < least || value > most) refuse(what, " from ", least, " to ", most, where);
        return value;
    }

    template <typename... Words>
    [[noreturn]] void refuse(const Words&... expected) const {
        std::ostringstream out;
        out << "line " << line_ << ": expected ";
        (void)std::initializer_list<std::ostream*>{&(out << expected)...};  // Writes each in turn.
        if (size_ == 0) throw InputError(out.str() + ", found end of input");
        out << ", found \"" << std::hex << std::uppercase;
        for (std::size_t i = 0; i < size_ && i < max_shown_bytes; ++i) {
            const auto c = static_cast<unsigned char>(text_[i]);
            c >= ' ' && c <= '~' ? out << c : out << "\\x" << c / 16 << c % 16;
        }
        throw InputError(out.str() + (size_ > max_shown_bytes ? "...\"" : "\""));
    }

private:
    static bool is_separator(int c) {
        return c == ' ' || c == '\n' || c == '\r' || c == '\t' || c == ',' || c == ';';
    }

    static constexpr std::size_t max_token_bytes = 64, max_shown_bytes = 24;
    std::streambuf* bytes_;
    int text_[max_token_bytes] = {};  // Not char, whose stores make the compiler reload the rest.
    std::size_t size_ = 0;
    std::int64_t line_ = 1;  // Of the latest token.
};

// War: plays a deal to its end, or proves that it has none.
// A round costs O(cards laid) time plus the loop check, usually O(1). Memory is O(cards).
enum class Rank : std::uint8_t {
    two = 2, three, four, five, six, seven, eight, nine, ten, jack, queen, king, ace
};

using Hand = std::deque<Rank>;  // Top card first. Suits never matter, so they are not kept.

struct Deal {
    Hand player_1, player_2;
};

enum class Outcome { player_1_wins, player_2_wins, pat, never_ends, undecided };

struct Result {
    Outcome outcome;
    std::int64_t rounds;  // Played before the outcome was known.
    std::int64_t period;  // Rounds between returns of a position, if the game never ends; or 0.
};

constexpr std::int64_t default_max_rounds = 500000000;

constexpr std::size_t cards_per_tie = 4;  // Three face down, then one face up.

struct Round {
    Outcome outcome;   // Who wins the pot, or PAT.
    std::size_t laid;  // By each player.
};

inline void move_under(Hand& winner, Hand& from, std::size_t count) {
    for (; count > 0; --count) {
        winner.push_back(from.front());
        from.pop_front();
    }
}

// Needs a card in each hand. The pot stays on top of the hands until it is won, so it needs no
// container of its own, and PAT leaves the hands as they were.
inline Round play_round(Deal& deal) {
    Hand &one = deal.player_1, &two = deal.player_2;
    Rank face_up_1 = one.front(), face_up_2 = two.front();
    std::size_t laid = 1;
    while (face_up_1 == face_up_2) {
        if (std::min(one.size(), two.size()) < laid + cards_per_tie) return {Outcome::pat, laid};
        laid += cards_per_tie;
        face_up_1 = one[laid - 1];
        face_up_2 = two[laid - 1];
    }
    Hand& winner = face_up_1 > face_up_2 ? one : two;
    move_under(winner, one, laid);
    move_under(winner, two, laid);
    return {&winner == &one ? Outcome::player_1_wins : Outcome::player_2_wins, laid};
}

// Compares two positions of one game, from the `place` where the last two differed: long hands
// can agree almost everywhere, round after round, but then they keep differing about there.
inline bool same_position(const Deal& a, const Deal& b, std::size_t& place) {
    const std::size_t split = a.player_1.size();
    if (split != b.player_1.size()) return false;
    const auto card = [&](const Deal& deal) {
        return place < split ? deal.player_1[place] : deal.player_2[place - split];
    };
    const std::size_t all = split + a.player_2.size(), start = place;
    while (card(a) == card(b)) {
        place = (place == 0 ? all : place) - 1;
        if (place == start) return true;
    }
    return false;
}

// The loop check is Brent's: save the position after rounds 0, 1, 3, 7, 15... Once a saved
// position lies on the loop, and the wait for the next save is as long as the loop, it comes back.
inline Result play(Deal deal, std::int64_t max_rounds = default_max_rounds) {
    if (max_rounds < 0) throw std::out_of_range("the round limit is negative");
    if (deal.player_1.empty() && deal.player_2.empty()) return {Outcome::pat, 0, 0};
    Deal saved = deal;
    std::int64_t rounds = 0, saved_at = 0;
    for (std::size_t place = 0; !deal.player_1.empty() && !deal.player_2.empty();) {
        if (rounds == max_rounds) return {Outcome::undecided, rounds, 0};
        ++rounds;
        if (play_round(deal).outcome == Outcome::pat) return {Outcome::pat, rounds, 0};
        if (same_position(deal, saved, place)) {
            return {Outcome::never_ends, rounds, rounds - saved_at};
        }
        if (rounds > 2 * saved_at) {
            saved = deal;
            saved_at = rounds;
        }
    }
    return {deal.player_2.empty() ? Outcome::player_1_wins : Outcome::player_2_wins, rounds, 0};
}

// Reads a War deal: each player's count, then their cards. O(bytes) time, O(cards) memory.
constexpr int max_hand = 10000;

constexpr const char *rank_letters = "23456789TJQKA", *suit_letters = "DHCS";

// Whether the token is a rank and a suit. If it is, puts the card under the hand.
inline bool add_card(const Tokens& token, Hand& hand) {
    const bool ten = token.size() == 3 && token.upper(0) == '1' && token.upper(1) == '0';
    if (token.size() != 2 && !ten) return false;
    const std::size_t above_two = std::string(rank_letters).find(ten ? 'T' : token.upper(0));
    const std::size_t suit = std::string(suit_letters).find(token.upper(token.size() - 1));
    if (above_two == std::string::npos || suit == std::string::npos) return false;
    hand.push_back(static_cast<Rank>(above_two + 2));
    return true;
}

inline Hand read_hand(Tokens& tokens, const char* whose) {
    const int count = tokens.next_number(Until::end_of_input, "a card count", 0, max_hand, whose);
    Hand hand;
    for (int card = 1; card <= count; ++card) {
        if (tokens.next() && add_card(tokens, hand)) continue;
        tokens.refuse("card ", card, " of ", count, whose, " (such as 10H or AS)");
    }
    return hand;
}

// Throws InputError for bad input, which includes anything between the last card and `until`.
inline Deal read_deal(std::istream& in, Until until = Until::end_of_input) {
    Tokens tokens(in);
    Deal deal;
    deal.player_1 = read_hand(tokens, " for player 1");
    deal.player_2 = read_hand(tokens, " for player 2");
    if (tokens.next(until)) tokens.refuse("nothing after player 2's cards (is a count too small?)");
    return deal;
}

// Turns a solver into a program: a fault becomes one line on stderr and an exit code.
enum class Exit { answered, failed, wrong_usage, never_ends, undecided };

template <typename Solve>
int run(const char* program, Solve solve) try {
    std::ios::sync_with_stdio(false);
    const Exit code = solve();
    if (!std::cout.flush()) throw std::runtime_error("cannot write to standard output");
    return static_cast<int>(code);
} catch (const std::exception& fault) {
    std::cerr << program << ": " << fault.what() << '\n';
    return static_cast<int>(Exit::failed);
}

// Prints War's answer, or says why there is none.
inline Exit answer(const Result& result) {
    switch (result.outcome) {
        case Outcome::player_1_wins: std::cout << "1 " << result.rounds << '\n'; break;
        case Outcome::player_2_wins: std::cout << "2 " << result.rounds << '\n'; break;
        case Outcome::pat: std::cout << "PAT\n"; break;
        case Outcome::never_ends:
            std::cerr << "war: the game never ends: the same position returns every "
                      << result.period << " rounds\n";
            return Exit::never_ends;
        case Outcome::undecided:
            std::cerr << "war: undecided after " << result.rounds
                      << " rounds; raise the limit with --max-rounds\n";
            return Exit::undecided;
    }
    return Exit::answered;
}

int main() {
    return run("war", [] {
        const Deal deal = read_deal(std::cin, Until::end_of_line);
        return answer(play(deal));
    });
}
