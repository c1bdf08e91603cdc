// goorm's candy card game. Reads the players and their cards; prints each player's candies.
//   THE LEDGER  only makes the counting fast. Skip it on a first reading.
//   THE RULES   Table says what each card does.
//   THE INPUT   CardReader reads the cards, and refuses bad input with its line and cause.
//   MAIN        plays the cards and prints the answer. Its last lines choose the rule.
// Generated from the project's headers by its update-paste target: make lasting changes there.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC optimize("O3,inline")  // A judge may compile without optimisation.
#endif
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <functional>
#include <initializer_list>
#include <iostream>
#include <istream>
#include <new>
#include <queue>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

// ==================================== THE LEDGER ===================================

// Marks a function that runs so often that a call to it would slow the whole game.

#ifdef __GNUC__
#define CARDS_INLINE __attribute__((always_inline)) inline
#else
#define CARDS_INLINE inline
#endif

// Counts candies that spread along follows, and puts off each search until a card needs it.
//
// A "payout" is a numbered payment that can be drawn again and again. Follows are never undone, so
// whom a payout reaches only grows, and it owes a player one candy for each draw since it reached
// them. If it reaches them after 3 draws, and has 10 draws in the end, that is 10 - 3. So reach()
// takes away the draws so far, and settle() adds them all.
//
// So a payout need only know whom it reaches when it is drawn. A new follow reaches just the player
// who is followed. If they follow anyone, they are left "waiting" to pass the payouts on, and those
// payouts are "behind" until catch_up() searches on from the waiting players. A draw catches up
// only its own batch of payouts, and the others stay behind.
//
// A follow that opens no path is "spare". While payouts are behind it can look new, and once kept
// it slows every later search. So kings search too: now and then, is_spare() checks a follow by
// catching up first.

// The place of the lowest 1, which must exist. C++20 calls this std::countr_zero.
inline int lowest_bit(std::uint64_t bits) {
#ifdef __GNUC__
    return __builtin_ctzll(bits);
#else
    int place = 0;
    while (((bits >> place) & 1) == 0) ++place;
    return place;
#endif
}

using Payout = std::size_t;  // Numbered from 0.

class Ledger {
public:
    Ledger(int players, int payouts)
        : candies_(players), follows_(players), batches_reaching_(players) {
        batches_.reserve(payouts / batch_size + 1);  // To grow would copy every batch.
        for (BatchNumber number = 0; number * batch_size < payouts; ++number) {
            batches_.emplace_back(number, players);
        }
    }

    // Whether a follow would open no path, because the follower's own payout reaches `followed`.
    // Unless a check is due, it may say no wrongly while that payout is behind, but never yes.
    bool is_spare(int follower, int followed, Payout payout) {
        Batch& batch = batches_[payout / batch_size];
        const bool is_check_due = (follows_[follower].size() + 1) % follows_per_check == 0;
        if (is_check_due && (batch.behind & bit_of(payout)) != 0) catch_up(batch);
        return (batch.reaching[followed] & bit_of(payout)) != 0;
    }

    // One candy for this player alone.
    void give(int player) { ++candies_[player]; }

    // One candy for everyone whom the payout reaches. O(1), unless it is behind.
    CARDS_INLINE void draw(Payout payout) {
        Batch& batch = batches_[payout / batch_size];
        if ((batch.behind & bit_of(payout)) != 0) catch_up(batch);
        ++batch.draws[payout % batch_size];
        batch.drawn |= bit_of(payout);
        batch.last_sum = Sum{};  // It may be out of date.
    }

    // From now on the payouts reach the player, and all whom they follow.
    void extend(std::initializer_list<Payout> payouts, int player) {
        for (const Payout payout : payouts) {
            reach(batches_[payout / batch_size], bit_of(payout), player);
        }
    }

    // From now on whatever reaches the follower reaches `followed` too.
    void follow(int follower, int followed) {
        follows_[follower].push_back(static_cast<Player>(followed));
        // The list cannot grow meanwhile, because each of these reaches the follower already.
        for (const BatchNumber number : batches_reaching_[follower]) {
            Batch& batch = batches_[number];
            reach(batch, batch.reaching[follower], followed);
        }
    }

    // Pays out the draws made since the last call, at O(players) a payout, and gives the totals.
    // It needs no search, because no payout has been drawn since it fell behind. It can leave
    // `last_sum` stale: until the next draw resets that, only the empty sum is asked for.
    const std::vector<std::int64_t>& settle() {
        for (Batch& batch : batches_) {
            if (batch.drawn == 0) continue;
            for (std::size_t player = 0; player < candies_.size(); ++player) {
                const Payouts payouts = batch.reaching[player];
                if (payouts != 0) candies_[player] += draws_of(batch, payouts);
            }
            batch.draws.fill(0);
            batch.drawn = 0;
        }
        return candies_;
    }

private:
    // One in this many of a player's follows is kept only if a search shows that it opens a path.
    // Higher leaves more spare follows for every search to read; lower searches more for nothing.
    static constexpr std::size_t follows_per_check = 16;

    static constexpr int batch_size = 64;
    using Payouts = std::uint64_t;  // A set of payouts from one batch, a bit each.

    // Small, because the lists of them can have millions of entries.
    using Player = std::uint16_t;
    using BatchNumber = std::uint16_t;

    struct Sum {
        Payouts payouts;
        std::int64_t draws;
    };

    // Payouts come in batches, so that one search of the follows serves many.
    struct Batch {
        Batch(BatchNumber place, int players)
            : number(place), reaching(players), is_waiting(players) {}
        BatchNumber number;
        std::vector<Payouts> reaching;  // For each player, those that reach them.

        Payouts behind = 0;            // Those that a waiting player has yet to pass on.
        std::queue<Player> waiting;    // Where the search goes on from.
        std::vector<bool> is_waiting;  // For each player, so that none is in the queue twice.

        Payouts drawn = 0;                             // Those with any draws.
        Sum last_sum{};                                // What draws_of() last worked out.
        std::array<std::int64_t, batch_size> draws{};  // Of each payout, since settle().
    };

    static Payouts bit_of(Payout payout) { return Payouts{1} << (payout % batch_size); }

    // Payouts travel together, so the same sum is often wanted many times in a row.
    static std::int64_t draws_of(Batch& batch, Payouts payouts) {
        Payouts rest = payouts & batch.drawn;
        if (rest == batch.last_sum.payouts) return batch.last_sum.draws;
        Sum sum = {rest, 0};
        while (rest != 0) {
            sum.draws += batch.draws[lowest_bit(rest)];
            rest &= rest - 1;  // Clears the lowest 1.
        }
        batch.last_sum = sum;
        return sum.draws;
    }

    // The payouts now reach the player, who waits to pass on any new one if they follow anyone.
    CARDS_INLINE void reach(Batch& batch, Payouts payouts, int player) {
        const Payouts fresh = payouts & ~batch.reaching[player];
        if (fresh == 0) return;
        if (batch.reaching[player] == 0) batches_reaching_[player].push_back(batch.number);
        batch.reaching[player] |= fresh;
        candies_[player] -= draws_of(batch, fresh);

        if (follows_[player].empty()) return;  // If they follow later, follow() passes it on.
        batch.behind |= fresh;
        if (batch.is_waiting[player]) return;
        batch.is_waiting[player] = true;
        batch.waiting.push(static_cast<Player>(player));
    }

    // A breadth-first search: each waiting player passes on all that reaches them.
    void catch_up(Batch& batch) {
        const Payouts* const reaching = batch.reaching.data();
        while (!batch.waiting.empty()) {
            const int player = batch.waiting.front();
            batch.waiting.pop();
            batch.is_waiting[player] = false;
            const Payouts payouts = reaching[player];
            for (const int followed : follows_[player]) {
                if ((payouts & ~reaching[followed]) == 0) continue;  // Common, so worth a shortcut.
                reach(batch, payouts, followed);
            }
        }
        batch.behind = 0;
    }

    std::vector<std::int64_t> candies_;         // True only after settle().
    std::vector<std::vector<Player>> follows_;  // Whom each player follows.
    std::vector<Batch> batches_;
    std::vector<std::vector<BatchNumber>> batches_reaching_;  // Those that reach each player.
};

// ==================================== THE RULES ====================================

// The candy game, a card at a time. A, J and Q cost O(1), and K O(players). A, J and K may also
// make a search that was put off; those are O(players x follows kept) in a whole game.
// A large game takes about players^2 / 2 bytes, plus 2 to 4 for each follow kept. A repeated follow
// is never kept. Others that open no path may be, but a player keeps at most 15 of them in a row.

constexpr int max_players = 10000;
using Candies = std::int64_t;

enum class Rule {
    once,    // Everyone paid directly or reached through follows gets exactly one candy.
    contest  // Direct payments are made in full, then everyone reached gets one more.
};

enum class Face : char { ace = 'A', jack = 'J', queen = 'Q', king = 'K' };

struct Card {
    Card(Face drawn = Face::ace, int player = -1) : face(drawn), followed(player) {}
    Face face;
    int followed;  // Only a king names a player.
};

// Players sit in a circle, numbered from 0, and draw in turn. A misuse throws std::out_of_range.
class Table {
public:
    explicit Table(int players, Rule rule = Rule::once)
        : players_(checked(players)), rule_(rule), ledger_(players, 2 * players) {
        if (rule != Rule::once && rule != Rule::contest) refuse("no such rule");
        if (rule != Rule::contest) {
            // To be paid directly is then just one more way to be reached.
            for (int player = 0; player < players; ++player) extend_payers_of(player, player);
        }
    }

    int players() const { return players_; }
    int drawer() const { return drawer_; }

    void play(Card card) {
        switch (card.face) {
            case Face::ace: play_ace(); break;
            case Face::jack: play_jack(); break;
            case Face::queen: play_queen(); break;
            case Face::king: play_king(card.followed); break;
            default: refuse("no such face");
        }
        drawer_ = right_of(drawer_);
    }

    // Each player's candies so far. Not const: it settles, so that asking every turn stays cheap.
    std::vector<Candies> totals() {
        std::vector<Candies> candies = ledger_.settle();
        for (Candies& total : candies) total += queens_;
        return candies;
    }

private:
    // An ace pays the drawer.
    void play_ace() {
        if (rule_ == Rule::contest) ledger_.give(drawer_);
        ledger_.draw(ace_of(drawer_));
    }

    // A jack pays the drawer's two neighbours.
    void play_jack() {
        if (rule_ == Rule::contest) {
            ledger_.give(left_of(drawer_));
            ledger_.give(right_of(drawer_));
        }
        ledger_.draw(jack_of(drawer_));
    }

    // A queen gives everyone one candy, which does not spread.
    void play_queen() { ++queens_; }

    // After a king, whenever the drawer is paid, the player whom they follow is paid too.
    void play_king(int followed) {
        if (followed < 0 || followed >= players_) refuse("no such player");
        if (ledger_.is_spare(drawer_, followed, ace_of(drawer_))) return;
        ledger_.follow(drawer_, followed);
        extend_payers_of(drawer_, followed);
    }

    // Three cards pay a player directly: their own ace, and each neighbour's jack. From now on
    // those that pay `paid` reach `reached`.
    void extend_payers_of(int paid, int reached) {
        ledger_.extend({ace_of(paid), jack_of(left_of(paid)), jack_of(right_of(paid))}, reached);
    }

    int left_of(int player) const { return player == 0 ? players_ - 1 : player - 1; }
    int right_of(int player) const { return player == players_ - 1 ? 0 : player + 1; }

    // Each player's ace is one payout in the ledger, and their jack is another.
    static Payout ace_of(int player) { return 2 * static_cast<Payout>(player); }
    static Payout jack_of(int player) { return ace_of(player) + 1; }

    [[noreturn]] static void refuse(const char* misuse) { throw std::out_of_range(misuse); }

    static int checked(int players) {
        if (players < 1 || players > max_players) refuse("bad number of players");
        return players;
    }

    int players_;
    Rule rule_;
    Ledger ledger_;
    int drawer_ = 0;
    Candies queens_ = 0;
};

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

// Reads a candy game: the number of players, then a card at a time. O(1) memory.

constexpr int max_turns = 100000000;

inline bool is_card(const std::string& word) {
    if (word.size() != 1) return false;
    switch (upper_case(word[0])) {  // A switch is faster here than four comparisons.
        case 'A':
        case 'J':
        case 'Q':
        case 'K': return true;
        default: return false;
    }
}

class CardReader {
public:
    explicit CardReader(Tokens tokens) : tokens_(std::move(tokens)) {
        tokens_.next();
        players_ = tokens_.number("a number of players", 1, max_players, "");
    }

    int players() const { return players_; }

    // Moves to where the next card should be. False if the cards have ended.
    bool next() {
        previous_line_ = tokens_.line();
        if (turns_ == 0) return tokens_.next();  // The cards may well be on a later line.
        return tokens_.next_if_any();
    }

    // Whether next() has left the cards behind, for a line that begins with something else.
    bool is_below_cards() const {
        return turns_ > 0 && tokens_.line() != previous_line_ && !is_card(tokens_.text());
    }

    // The card that next() has moved to.
    Card read_card() {
        if (turns_ == max_turns) tokens_.refuse(at_most(max_turns, "turns"));
        ++turns_;
        if (!is_card(tokens_.text())) tokens_.refuse("a card (A, J, Q, or K and a player)");
        Card card(static_cast<Face>(upper_case(tokens_.text()[0])));
        if (card.face == Face::king) {
            tokens_.next_if_any();
            card.followed = tokens_.number("a player", 0, players_ - 1, " after K");
        }
        return card;
    }

private:
    Tokens tokens_;
    int players_ = 0;
    int turns_ = 0;
    std::int64_t previous_line_ = 0;
};

// Whether another byte can be read without waiting.
bool input_has_arrived() {
#ifdef _LIBCPP_VERSION
    return std::ftell(stdin) > 0;  // Clang's library can only tell that the input is a file.
#else
    return std::cin.rdbuf()->in_avail() > 0;
#endif
}

// A judge may hold the input open, so a line ends the game unless more of it is already here.
bool game_may_go_on() {
    if (!input_has_arrived()) return false;
    const char next = static_cast<char>(std::cin.rdbuf()->sgetc());
    if (is_digit(next)) return true;  // It may be a king's player.
    return is_separator(next) || is_card(std::string(1, next));
}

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

// Prints each player's candies.

inline ExitCode answer(const std::vector<Candies>& totals) {
    for (std::size_t player = 0; player < totals.size(); ++player) {
        if (player > 0) std::cout << ' ';
        std::cout << totals[player];
    }
    std::cout << '\n';
    return exit_answered;
}

ExitCode solve(Rule rule) {
    CardReader reader(Tokens(*std::cin.rdbuf(), Until::end_of_line, game_may_go_on));
    Table table(reader.players(), rule);
    while (reader.next() && !reader.is_below_cards()) table.play(reader.read_card());
    // Clang's library takes a failed read for the end of the input, so ask.
    if (std::ferror(stdin) != 0) throw std::runtime_error("cannot read standard input");
    return answer(table.totals());
}

int main() {
    return run("candy", [] { return solve(Rule::once); });  // Or Rule::contest.
}
