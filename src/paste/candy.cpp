// goorm's candy card game. Reads the players and one line of cards; prints each player's candies.
// Generated from the project's headers by its update-paste target: make lasting changes there.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC optimize("O3,inline")  // A judge may compile at -O0.
#endif
#include <cstdint>
#include <iostream>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

// The candy game, a card at a time. A, J and Q cost O(1), and a game's Ks O(players x follows)
// between them. Memory is players^2 / 4 bytes, plus 2 for each follow that opens a new path.
//
// Call one player's A, or their J, a "payout". Follows are never undone, so whom a payout reaches
// through them only grows, and it owes a player one candy for each draw since it first reached
// them. So a draw searches nothing: it adds 1 to the payout's count. A player is charged that
// count when first reached, and credited with it in totals(). The difference is what is owed.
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

class Table {
public:
    explicit Table(int players, Rule rule = Rule::once) : players_(players), rule_(rule) {
        if (players < 1 || players > max_players) throw std::out_of_range("bad number of players");
        totals_.resize(players);
        follows_.resize(players);
        batches_.resize((players + 31) / 32, {std::vector<Bits>(players), 0, {}});
    }
    int drawer() const { return drawer_; }

    void play(Card card) {
        const int left = (drawer_ == 0 ? players_ : drawer_) - 1;
        const int right = drawer_ == players_ - 1 ? 0 : drawer_ + 1;
        if (card.face == Face::ace) pay(ace_of(drawer_), {drawer_});
        if (card.face == Face::jack) pay(jack_of(drawer_), {left, right});
        if (card.face == Face::queen) ++queens_;
        if (card.face == Face::king) follow(card.followed, {left, right});
        drawer_ = right;
    }

    // Each player's candies so far. O(players) for each payout drawn since the last call.
    std::vector<Candies> totals() {
        for (Batch& batch : batches_) {
            if (batch.drawn == 0) continue;
            for (int p = 0; p < players_; ++p) totals_[p] += draws(batch, batch.reach[p]);
            for (Candies& count : batch.count) count = 0;
            batch.drawn = 0;
        }
        for (Candies& total : totals_) total += queens_;
        queens_ = 0;
        return totals_;
    }

private:
    using Bits = std::uint64_t;
    struct Batch {  // The 64 payouts of 32 players, a bit each, so that one search serves them all.
        std::vector<Bits> reach;  // For each player, the payouts that reach them through follows.
        Bits drawn;               // The payouts drawn since the last totals().
        Candies count[67];        // How often, at [bit % 67]: no two bits leave the same remainder.
    };
    Batch& batch_of(int player) { return batches_[player / 32]; }
    static Bits ace_of(int player) { return Bits{1} << (player % 32); }
    static Bits jack_of(int player) { return ace_of(player) << 32; }

    static Candies draws(const Batch& batch, Bits payouts) {
        Candies sum = 0;
        for (Bits b = payouts & batch.drawn; b != 0; b &= b - 1) sum += batch.count[(b & -b) % 67];
        return sum;
    }

    void pay(Bits payout, std::initializer_list<int> directly) {
        Batch& batch = batch_of(drawer_);
        ++batch.count[payout % 67];
        batch.drawn |= payout;
        int last = -1;  // At a table of one or two, both neighbours are the same player.
        for (const int p : directly) {
            if (rule_ == Rule::contest || (p != last && !(batch.reach[p] & payout))) ++totals_[p];
            last = p;
        }
    }

    // Whatever pays the drawer, through follows or directly, now reaches `followed` too.
    void follow(int followed, std::initializer_list<int> neighbours) {
        if (followed < 0 || followed >= players_) throw std::out_of_range("no such player");
        if (batch_of(drawer_).reach[followed] & ace_of(drawer_)) return;  // It did already.
        follows_[drawer_].push_back(static_cast<std::uint16_t>(followed));
        for (Batch& batch : batches_) spread(batch, batch.reach[drawer_], followed);
        spread(batch_of(drawer_), ace_of(drawer_), followed);
        for (const int p : neighbours) spread(batch_of(p), jack_of(p), followed);
    }

    void spread(Batch& batch, Bits payouts, int first) {
        queue_.assign(1, static_cast<std::uint16_t>(first));
        for (std::size_t next = 0; next < queue_.size(); ++next) {
            const int p = queue_[next];
            const Bits fresh = payouts & ~batch.reach[p];
            if (fresh == 0) continue;  // Then all whom they follow were reached before, too.
            batch.reach[p] |= fresh;
            totals_[p] -= draws(batch, fresh);
            queue_.insert(queue_.end(), follows_[p].begin(), follows_[p].end());
        }
    }

    int players_, drawer_ = 0;
    Rule rule_;
    Candies queens_ = 0;
    std::vector<Candies> totals_;
    std::vector<std::vector<std::uint16_t>> follows_;  // Whom each player follows.
    std::vector<Batch> batches_;
    std::vector<std::uint16_t> queue_;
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
