// CodinGame's "War". Reads both hands; prints the winner and the rounds played, or PAT.
//   THE RULES  play_round() plays a battle or a war, and play() a game, even one that never ends.
//   THE INPUT  DealReader reads the hands, and refuses bad input with its line and cause.
//   MAIN       prints the answer.
// Generated from the project's headers by its update-paste target: make lasting changes there.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC optimize("O3,inline")  // A judge may compile without optimisation.
#endif
#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <iostream>
#include <istream>
#include <new>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

// ==================================== THE RULES ====================================

// Marks a function that runs so often that a call to it would slow the whole game.

#ifdef __GNUC__
#define CARDS_INLINE __attribute__((always_inline)) inline
#else
#define CARDS_INLINE inline
#endif

// One round of War. It costs O(cards laid) time, and no memory.

enum class Rank : std::uint8_t {
    two = 2, three, four, five, six, seven, eight, nine, ten, jack, queen, king, ace
};

using Hand = std::deque<Rank>;  // Top card first. Suits never matter, so they are not kept.

struct Deal {
    Hand player_1;
    Hand player_2;
};

enum class Outcome { player_1_wins, player_2_wins, pat, never_ends, undecided };

struct Round {
    Outcome outcome;   // Who takes the pot, or PAT.
    std::size_t laid;  // How many cards each player laid.
};

// A battle: the top cards differ, and the higher takes both. Player 1's goes under first.
CARDS_INLINE Round play_battle(Hand& hand_1, Hand& hand_2) {
    const Rank card_1 = hand_1.front();
    const Rank card_2 = hand_2.front();
    hand_1.pop_front();
    hand_2.pop_front();
    if (card_1 > card_2) {  // Two branches are faster than a reference to the winner.
        hand_1.push_back(card_1);
        hand_1.push_back(card_2);
        return {Outcome::player_1_wins, 1};
    }
    hand_2.push_back(card_1);
    hand_2.push_back(card_2);
    return {Outcome::player_2_wins, 1};
}

constexpr std::size_t cards_per_tie = 4;  // Three face down, then one face up.

inline void move_under(Hand& winner, Hand& from, std::size_t count) {
    for (std::size_t card = 0; card < count; ++card) {
        winner.push_back(from.front());
        from.pop_front();
    }
}

// A war: the top cards tie. The pot stays on top of the hands until it is won, so PAT leaves them
// as they were.
inline Round play_war(Hand& hand_1, Hand& hand_2) {
    std::size_t laid = 1;
    while (hand_1[laid - 1] == hand_2[laid - 1]) {
        const std::size_t needed = laid + cards_per_tie;
        if (hand_1.size() < needed || hand_2.size() < needed) return {Outcome::pat, laid};
        laid = needed;
    }
    const bool player_1_wins = hand_1[laid - 1] > hand_2[laid - 1];
    Hand& winner = player_1_wins ? hand_1 : hand_2;
    move_under(winner, hand_1, laid);  // Player 1's cards go under first, whoever wins.
    move_under(winner, hand_2, laid);
    return {player_1_wins ? Outcome::player_1_wins : Outcome::player_2_wins, laid};
}

CARDS_INLINE Round play_round(Deal& deal) {
    Hand& hand_1 = deal.player_1;
    Hand& hand_2 = deal.player_2;
    if (hand_1.empty() || hand_2.empty()) throw std::out_of_range("a hand is empty");
    if (hand_1.front() == hand_2.front()) return play_war(hand_1, hand_2);
    return play_battle(hand_1, hand_2);
}

// Notices when a position comes back, which proves that the game never ends. This is Brent's
// method: keep one position, and replace it after rounds 1, 3, 7, 15... Sooner or later the kept
// one lies on the loop, and is kept long enough to come round. Usually O(1) a round.

class LoopDetector {
public:
    explicit LoopDetector(const Deal& deal) { save(deal, 0); }

    // Ask after every round. `held_by_1` is the size of player 1's hand.
    bool has_returned(const Deal& deal, std::size_t held_by_1, std::int64_t round) {
        if (held_by_1 == saved_held_by_1_ && has_saved_cards(deal)) return true;
        if (round > 2 * saved_round_) save(deal, round);
        return false;
    }

    std::int64_t saved_round() const { return saved_round_; }

private:
    void save(const Deal& deal, std::int64_t round) {
        saved_.assign(deal.player_1.begin(), deal.player_1.end());
        saved_.insert(saved_.end(), deal.player_2.begin(), deal.player_2.end());
        saved_held_by_1_ = deal.player_1.size();
        saved_round_ = round;
    }

    // Places count down player 1's hand, then down player 2's.
    Rank card_at(const Deal& deal, std::size_t place) const {
        if (place < saved_held_by_1_) return deal.player_1[place];
        return deal.player_2[place - saved_held_by_1_];
    }

    // Long hands can match almost everywhere, round after round, but then they keep differing at
    // about one place. So the search starts where the last one stopped, and goes up from there.
    bool has_saved_cards(const Deal& deal) {
        const std::size_t start = place_;
        while (card_at(deal, place_) == saved_[place_]) {
            place_ = place_ == 0 ? saved_.size() - 1 : place_ - 1;
            if (place_ == start) return true;
        }
        return false;
    }

    std::vector<Rank> saved_;  // Player 1's hand, then player 2's.
    std::size_t saved_held_by_1_ = 0;
    std::int64_t saved_round_ = 0;
    std::size_t place_ = 0;  // Where the last search stopped.
};

// A whole game of War: plays rounds to the end, or proves that there is none. O(cards) memory.

struct Result {
    Outcome outcome;
    std::int64_t rounds;  // Played before the outcome was known.
    std::int64_t period;  // Rounds between returns of a position, if the game never ends; or 0.
};

constexpr std::int64_t default_max_rounds = 500000000;

inline Result play(Deal deal, std::int64_t max_rounds = default_max_rounds) {
    if (max_rounds < 0) throw std::out_of_range("the round limit is negative");
    const std::size_t all_cards = deal.player_1.size() + deal.player_2.size();
    if (all_cards == 0) return {Outcome::pat, 0, 0};

    LoopDetector loops(deal);
    std::size_t held_by_1 = deal.player_1.size();  // Counted here, because a deque's size is slow.
    std::int64_t rounds = 0;
    while (held_by_1 != 0 && held_by_1 != all_cards) {
        if (rounds == max_rounds) return {Outcome::undecided, rounds, 0};
        ++rounds;
        const Round round = play_round(deal);
        if (round.outcome == Outcome::pat) return {Outcome::pat, rounds, 0};
        if (round.outcome == Outcome::player_1_wins) {
            held_by_1 += round.laid;
        } else {
            held_by_1 -= round.laid;
        }
        if (loops.has_returned(deal, held_by_1, rounds)) {
            return {Outcome::never_ends, rounds, rounds - loops.saved_round()};
        }
    }
    return {held_by_1 == 0 ? Outcome::player_2_wins : Outcome::player_1_wins, rounds, 0};
}

// As the judge spells it: "2" to "10", "J", "Q", "K" or "A".
inline std::string name_of(Rank rank) {
    if (rank < Rank::two || rank > Rank::ace) throw std::out_of_range("no such rank");
    switch (rank) {
        case Rank::jack: return "J";
        case Rank::queen: return "Q";
        case Rank::king: return "K";
        case Rank::ace: return "A";
        default: return std::to_string(static_cast<int>(rank));
    }
}

// ==================================== THE INPUT ====================================

// Splits a puzzle's text into tokens, such as "26" or "10H", and words the refusal of a bad one.
// O(1) time a byte, O(1) memory.

// Its message gives the line, what was expected and what was found.
struct InputError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// How far to read. A judge may hold its pipe open, so the end of input may never come.
enum class Until { end_of_input, end_of_line };

constexpr std::size_t max_token_bytes = 64;
constexpr std::size_t max_separators = 1000000;  // In a row.
constexpr int end_of_file = std::char_traits<char>::eof();

inline bool is_digit(int c) { return c >= '0' && c <= '9'; }
inline bool is_line_end(int c) { return c == '\n' || c == '\r'; }
inline bool is_separator(int c) {
    return c == ' ' || c == '\t' || c == ',' || c == ';' || is_line_end(c);
}

// A line ends with LF, CR or CRLF, which is one line end and not two.
inline bool begins_line_end(int c, int previous) {
    return c == '\r' || (c == '\n' && previous != '\r');
}

// Not std::toupper, whose answer depends on the locale.
inline char upper_case(char c) {
    if (c < 'a' || c > 'z') return c;
    return static_cast<char>(c - 'a' + 'A');
}

// False unless the text is all digits, and their value is no more than `most`.
inline bool parse_number(const std::string& text, int most, int& value) {
    value = 0;
    for (const char c : text) {
        if (!is_digit(c)) return false;
        value = value * 10 + (c - '0');
        if (value > most) return false;
    }
    return !text.empty();
}

// A byte as a message can safely show it, such as \x1B.
inline std::string escaped(unsigned char byte) {
    const std::string hex = "0123456789ABCDEF";
    return {'\\', 'x', hex[byte / 16], hex[byte % 16]};
}

inline std::string in_quotes(const std::string& token) {
    const std::size_t most_shown = 24;
    std::string shown = "\"";
    for (const char c : token.substr(0, most_shown)) {
        if (c >= ' ' && c <= '~') {
            shown += c;
        } else {
            shown += escaped(c);
        }
    }
    if (token.size() > most_shown) shown += "...";
    return shown + '"';
}

// Words a limit, such as "at most 64 bytes".
inline std::string at_most(std::size_t limit, const char* what) {
    std::string words = "at most ";
    words += std::to_string(limit) + ' ' + what;
    return words;
}

[[noreturn]] inline void refuse_line(std::int64_t line, const std::string& expected,
                                     const std::string& found) {
    std::string message = "line ";
    message += std::to_string(line) + ": expected " + expected + ", found " + found;
    throw InputError(message);
}

// It reads a stream's buffer, a byte at a time, which is much faster than >>. There, sgetc() looks
// at the next byte, sbumpc() takes it, and snextc() takes it and looks at the one after.
class Tokens {
public:
    // `more_has_arrived` is optional. While it says yes, the end of a line does not stop the
    // reading.
    Tokens(std::streambuf& bytes, Until until, std::function<bool()> more_has_arrived = nullptr)
        : bytes_(&bytes), until_(until), more_has_arrived_(std::move(more_has_arrived)) {}

    // Moves to the next token, however far away it is. False if there is none.
    bool next() { return next_before(Until::end_of_input); }

    // The same where the puzzle may be over, so it looks only as far as `until`.
    bool next_if_any() { return next_before(until_); }

    const std::string& text() const { return text_; }
    std::int64_t line() const { return token_line_; }

    // The token as a number in the range. Otherwise a refusal, which names what was expected as
    // "<what> from <least> to <most><where>".
    int number(const char* what, int least, int most, const char* where) const {
        int value = 0;
        if (parse_number(text_, most, value) && value >= least) return value;
        refuse(std::string(what) + " from " + std::to_string(least) + " to " +
               std::to_string(most) + where);
    }

    [[noreturn]] void refuse(const std::string& expected) const {
        if (!text_.empty()) refuse_line(token_line_, expected, in_quotes(text_));
        refuse_line(token_line_, expected, byte_ == end_of_file ? "end of input" : "end of line");
    }

private:
    bool next_before(Until until) {
        text_.clear();
        byte_ = bytes_->sgetc();
        if (!skip_separators(until) || byte_ == end_of_file) return false;
        token_line_ = line_;
        while (byte_ != end_of_file && !is_separator(byte_)) {
            if (text_.size() == max_token_bytes) refuse_long_token();
            text_ += static_cast<char>(byte_);
            byte_ = bytes_->snextc();
        }
        return true;
    }

    // False if the end of a line stops the reading.
    bool skip_separators(Until until) {
        bool may_wait = true;
        int previous = 0;
        for (std::size_t skipped = 0; is_separator(byte_); ++skipped) {
            if (is_line_end(byte_) && until == Until::end_of_line) {
                if (!more_has_arrived_) return false;
                may_wait = false;
            }
            if (skipped == max_separators) refuse_long_gap();
            if (begins_line_end(byte_, previous)) ++line_;
            previous = bytes_->sbumpc();  // No look yet, because a look might wait.
            if (!may_wait && !more_has_arrived_()) return false;
            byte_ = bytes_->sgetc();
        }
        return true;
    }

    [[noreturn]] void refuse_long_token() const {
        refuse(std::string("a token of ").append(at_most(max_token_bytes, "bytes")));
    }

    [[noreturn]] void refuse_long_gap() const {
        refuse_line(token_line_, at_most(max_separators, "bytes of separators in a row"), "more");
    }

    std::streambuf* bytes_;
    Until until_;
    std::function<bool()> more_has_arrived_;
    int byte_ = 0;           // The first that has not been taken from the stream.
    std::int64_t line_ = 1;  // Where that byte is.
    std::string text_;
    std::int64_t token_line_ = 1;
};

// Reads a War deal: each player's count, then their cards. O(bytes) time, O(cards) memory.

constexpr int max_hand = 10000;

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

// ====================================== MAIN =======================================

// Turns a solver into a program: a fault becomes one line on stderr and an exit code.

struct ExitCode {
    int value;
};
constexpr ExitCode exit_answered = {0};
constexpr ExitCode exit_failed = {1};

inline int run(const char* program, const std::function<ExitCode()>& solve) {
    try {
        std::ios::sync_with_stdio(false);  // Makes the standard streams much faster.
        const ExitCode code = solve();
        if (!std::cout.flush()) throw std::runtime_error("cannot write to standard output");
        return code.value;
    } catch (const std::bad_alloc&) {
        std::cerr << program << ": out of memory\n";
    } catch (const std::exception& fault) {
        std::cerr << program << ": " << fault.what() << '\n';
    }
    return exit_failed.value;
}

// Prints War's answer, or says why there is none.

constexpr ExitCode exit_never_ends = {3};
constexpr ExitCode exit_undecided = {4};

// `advice` ends the message for an undecided game.
inline ExitCode answer(const Result& result, const char* advice = "") {
    switch (result.outcome) {
        case Outcome::player_1_wins: std::cout << "1 " << result.rounds << '\n'; break;
        case Outcome::player_2_wins: std::cout << "2 " << result.rounds << '\n'; break;
        case Outcome::pat: std::cout << "PAT\n"; break;
        case Outcome::never_ends:
            std::cerr << "war: the game never ends: the same position returns every "
                      << result.period << " rounds\n";
            return exit_never_ends;
        case Outcome::undecided:
            std::cerr << "war: undecided after " << result.rounds << " rounds" << advice << '\n';
            return exit_undecided;
    }
    return exit_answered;
}

ExitCode solve() {
    // It stops at the end of the last card's line, because a judge may hold the input open.
    DealReader reader(Tokens(*std::cin.rdbuf(), Until::end_of_line));
    return answer(play(reader.read()));
}

int main() { return run("war", solve); }
