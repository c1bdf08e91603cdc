// goorm's candy card game. Reads the players and one line of cards; prints each player's candies.
// Generated from the project's headers by its update-paste target: make lasting changes there.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC optimize("O3,inline")  // A judge may compile at -O0.
#endif
#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iostream>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

// Counts candies that spread along follows, without a search at each draw.
//
// A "payout" is a numbered payment that can be drawn again and again. Follows are never undone, so
// whom a payout reaches only grows, and it owes a player one candy for each draw since it reached
// them. If it reaches them after 3 draws, and has 10 draws in the end, that is 10 - 3. So reach()
// takes away the draws so far, and settle() adds them all.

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
        : candies_(players),
          follows_(players),
          batches_((payouts + batch_size - 1) / batch_size, Batch(players)) {}

    bool reaches(Payout payout, int player) const {
        return (batches_[payout / batch_size].reaching[player] & bit_of(payout)) != 0;
    }

    // One candy for this player alone.
    void give(int player) { ++candies_[player]; }

    // One candy for everyone whom the payout reaches. O(1).
    void draw(Payout payout) {
        Batch& batch = batches_[payout / batch_size];
        ++batch.draws[payout % batch_size];
        batch.drawn |= bit_of(payout);
    }

    // From now on the payouts reach the player, and all whom they follow.
    void extend(std::initializer_list<Payout> payouts, int player) {
        for (const Payout payout : payouts) {
            Payouts together = 0;  // Those of one batch go in one search.
            for (const Payout other : payouts) {
                if (other / batch_size == payout / batch_size) together |= bit_of(other);
            }
            spread(batches_[payout / batch_size], together, player);
        }
    }

    // From now on whatever reaches the follower reaches `followed` too.
    void follow(int follower, int followed) {
        follows_[follower].push_back(static_cast<Player>(followed));
        for (Batch& batch : batches_) {
            const Payouts payouts = batch.reaching[follower];
            if (payouts != 0) spread(batch, payouts, followed);
        }
    }

    // Pays out the draws made since the last call, at O(players) a payout, and gives the totals.
    const std::vector<std::int64_t>& settle() {
        for (Batch& batch : batches_) {
            if (batch.drawn == 0) continue;
            for (std::size_t player = 0; player < candies_.size(); ++player) {
                candies_[player] += draws_of(batch, batch.reaching[player]);
            }
            batch.draws.fill(0);
            batch.drawn = 0;
        }
        return candies_;
    }

private:
    static constexpr int batch_size = 64;
    using Payouts = std::uint64_t;  // A set of payouts from one batch, a bit each.
    using Player = std::uint16_t;   // Small, because a game can have millions of follows.

    // Payouts come in batches, so that one search of the follows serves many.
    struct Batch {
        explicit Batch(int players) : reaching(players) {}
        std::vector<Payouts> reaching;                 // For each player, those that reach them.
        std::array<std::int64_t, batch_size> draws{};  // Of each payout, since settle().
        Payouts drawn = 0;                             // Those with any draws.
    };

    static Payouts bit_of(Payout payout) { return Payouts{1} << (payout % batch_size); }

    static std::int64_t draws_of(const Batch& batch, Payouts payouts) {
        std::int64_t sum = 0;
        Payouts rest = payouts & batch.drawn;
        while (rest != 0) {
            sum += batch.draws[lowest_bit(rest)];
            rest &= rest - 1;  // Clears the lowest 1.
        }
        return sum;
    }

    // The payouts now reach `first`, and all whom they follow: a breadth-first search.
    void spread(Batch& batch, Payouts payouts, int first) {
        if (!reach(batch, payouts, first)) return;
        queue_.clear();
        queue_.push_back(first);
        for (std::size_t next = 0; next < queue_.size(); ++next) {
            for (const int followed : follows_[queue_[next]]) {
                if (reach(batch, payouts, followed)) queue_.push_back(followed);
            }
        }
    }

    // False if they all reached the player before, and so everyone whom the player follows too.
    bool reach(Batch& batch, Payouts payouts, int player) {
        const Payouts fresh = payouts & ~batch.reaching[player];
        if (fresh == 0) return false;
        batch.reaching[player] |= fresh;
        candies_[player] -= draws_of(batch, fresh);
        return true;
    }

    std::vector<std::int64_t> candies_;         // True only after settle().
    std::vector<std::vector<Player>> follows_;  // Whom each player follows.
    std::vector<Batch> batches_;
    std::vector<int> queue_;  // A member, so that spread() seldom allocates.
};

// The candy game, a card at a time. A, J and Q cost O(1), and all the kings together
// O(players x follows). Memory is players^2 / 4 bytes, plus 2 for each follow that opens a path.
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
        if (rule == Rule::once) {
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
        if (ledger_.reaches(ace_of(drawer_), followed)) return;  // It opens no new path.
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

// Prints each player's candies.
inline Exit answer(const std::vector<Candies>& totals) {
    for (const auto& total : totals) std::cout << total << (&total == &totals.back() ? '\n' : ' ');
    return Exit::answered;
}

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

// Reads a candy game, a card at a time, in O(1) memory. Bad input throws InputError.
constexpr int max_turns = 100000000;

class Reader {
public:
    explicit Reader(std::istream& in, Until until = Until::end_of_input)
        : tokens_(in), until_(until) {
        players_ = tokens_.next_number(Until::end_of_input, "a number of players", 1, max_players);
    }
    int players() const { return players_; }

    // Sets `card`, unless the cards have ended: at `until`, counted from the first of them.
    bool next(Card& card) {
        if (!tokens_.next(turns_ == 0 ? Until::end_of_input : until_)) return false;
        if (++turns_ > max_turns) tokens_.refuse("at most ", max_turns, " turns");
        const char face = tokens_.size() == 1 ? tokens_.upper(0) : '?';
        card = static_cast<Face>(face);
        if (face == 'A' || face == 'J' || face == 'Q') return true;
        if (face != 'K') tokens_.refuse("a card (A, J, Q, or K and a player)");
        card.followed = tokens_.next_number(until_, "a player", 0, players_ - 1, " after K");
        return true;
    }

private:
    Tokens tokens_;
    Until until_;
    int players_ = 0, turns_ = 0;
};

int main() {
    return run("candy", [] {
        Reader reader(std::cin, Until::end_of_line);
        Table table(reader.players(), Rule::once);  // Or contest.
        for (Card card; reader.next(card);) table.play(card);
        return answer(table.totals());
    });
}
