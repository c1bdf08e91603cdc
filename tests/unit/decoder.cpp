// Bytes to text, in the shell programs.
#include "cli/decoder.hpp"

#include <string>

#include "catch.hpp"
#include "solve.hpp"

using namespace std::string_literals;

namespace {

std::string decoded_in_pieces(const std::string& bytes, std::size_t piece_bytes) {
    cli::Decoder decoder;
    std::string text;
    for (std::size_t place = 0; place < bytes.size(); place += piece_bytes) {
        text += decoder.decode(bytes.substr(place, piece_bytes));
    }
    return text + decoder.decode("");
}

// A pipe may cut the bytes anywhere, even inside a character.
std::string decoded(const std::string& bytes) {
    std::string text = decoded_in_pieces(bytes, 16384);
    for (const std::size_t piece : {1, 2, 3, 7}) CHECK(decoded_in_pieces(bytes, piece) == text);
    return text;
}

}  // namespace

TEST_CASE("decoder: plain text of any length is unchanged") {
    const std::string text = repeated("A\r\n", GENERATE(0, 1, 10000));
    CHECK(decoded(text) == text);
}

TEST_CASE("decoder: a byte-order mark chooses the encoding") {
    CHECK(decoded("\xEF\xBB\xBF"
                  "2\nJ") == " 2\nJ");
    CHECK(decoded("\xFF\xFE"
                  "2\0\n\0J\0"s) == "2\nJ");
    CHECK(decoded("\xFE\xFF\0"
                  "2\0\n\0J"s) == "2\nJ");
    CHECK(decoded("\xFF\xFE").empty());
}

TEST_CASE("decoder: odd spaces become plain ones") {
    const std::string space = GENERATE("\u00A0", "\u2000", "\u2003", "\u2007", "\u200B", "\u200D",
                                       "\u202F", "\u2060", "\u3000", "\uFEFF", "\xA0");
    CHECK(decoded(repeated("J" + space, 5000)) == repeated("J ", 5000));
    CHECK(decoded("\xFF\xFE\xA0\0\x0B\x20\0\x30"s) == "   ");
}

TEST_CASE("decoder: other characters and broken ones reach the reader") {
    const std::string odd = GENERATE("\u00E0", "\u1FFF", "\u200E", "\u2660", "\U0001F0A1",
                                     "\U0001F020", "\xE2\x80", "\xC2", "\xFF", "\xFE");
    CHECK(decoded(odd + "A" + odd) == odd + "A" + odd);
    CHECK(decoded("\xFF\xFE\xE0\0\x60\x26"s) == "\u00E0\u2660");
}

TEST_CASE("decoder: UTF-16 that is cut off or has no mark is refused") {
    CHECK(candy(decoded("\xFF\xFE"
                        "2\0\n\0J"s)) ==
          R"(line 2: expected a card (A, J, Q, or K and a player), found "\xEF\xBF\xBD")");
    CHECK(candy(decoded("2\0\n\0J\0"s)) ==
          R"(line 1: expected a number of players from 1 to 10000, found "2\x00")");
}
