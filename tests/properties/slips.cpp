// Proves that the samples catch the usual mistakes: for each slip, a sample that the reference
// passes without it and fails with it.
#include <fstream>
#include <map>
#include <string>

#include "catch.hpp"
#include "reference/candy.hpp"
#include "reference/war.hpp"
#include "solve.hpp"

using reference::CandyRule;
using reference::CandySlip;
using reference::WarSlip;

namespace {

std::string read(const std::string& path) {
    std::ifstream file(SAMPLES + path);
    REQUIRE(file.is_open());
    return {std::istreambuf_iterator<char>(file), {}};
}

// The reference's answer line for a sample, under the rule of its folder.
std::string answer(const std::string& sample, WarSlip slip) {
    return reference::War(read(sample + ".in"), slip).answer() + '\n';
}

std::string answer(const std::string& sample, CandySlip slip) {
    const bool contest = sample.rfind("candy_contest/", 0) == 0;
    reference::Candy game(read(sample + ".in"), contest ? CandyRule::contest : CandyRule::once,
                          slip);
    while (game.play_turn()) continue;
    return joined(game.totals()) + '\n';
}

template <typename Slip>
void check_defeats(const std::map<Slip, std::string>& sample_for) {
    CHECK(sample_for.size() == static_cast<std::size_t>(Slip::count) - 1);
    for (const auto& row : sample_for) {
        CAPTURE(row.first, row.second);
        CHECK(answer(row.second, Slip::none) == read(row.second + ".out"));
        CHECK(answer(row.second, row.first) != read(row.second + ".out"));
    }
}

}  // namespace

TEST_CASE("a sample defeats each War slip") {
    check_defeats<WarSlip>({
        {WarSlip::ten_read_as_1, "war/ten_beats_nine"},
        {WarSlip::ace_is_low, "war/ace_beats_king"},
        {WarSlip::winners_cards_go_first, "war/player_1_cards_go_under_first"},
        {WarSlip::player_2s_cards_go_first, "war/player_1_cards_go_under_first"},
        {WarSlip::pot_interleaved, "war/pot_is_not_interleaved"},
        {WarSlip::each_tie_is_a_round, "war/chained_ties_are_one_round"},
        {WarSlip::no_chained_ties, "war/chained_ties_are_one_round"},
        {WarSlip::two_face_down, "war/face_down_cards_do_not_fight"},
        {WarSlip::first_face_down_fights, "war/face_down_cards_do_not_fight"},
        {WarSlip::player_1_goes_on_with_three, "war/three_left_after_tie"},
        {WarSlip::player_2_goes_on_with_three, "war/three_left_after_tie_for_player_2"},
        {WarSlip::player_1_pat_with_four, "war/four_left_after_tie"},
        {WarSlip::player_2_pat_with_four, "war/four_left_after_tie"},
        {WarSlip::player_1_loses_when_short, "war/three_left_after_tie"},
        {WarSlip::player_2_loses_when_short, "war/three_left_after_tie_for_player_2"},
        {WarSlip::only_first_tie_checks_for_pat, "war/three_left_after_second_tie"},
    });
}

TEST_CASE("a sample defeats each candy slip") {
    check_defeats<CandySlip>({
        {CandySlip::two_digits_read_as_one, "candy/two_digit_player"},
        {CandySlip::king_takes_two_turns, "candy/followed_player_gains"},
        {CandySlip::no_wrap_before_first_player, "candy/jack_of_first_player_wraps"},
        {CandySlip::no_wrap_after_last_player, "candy/jack_of_last_player_wraps"},
        {CandySlip::jack_spreads_from_left_only, "candy/jack_spreads_from_both_neighbours"},
        {CandySlip::jack_spreads_from_right_only, "candy/jack_spreads_from_both_neighbours"},
        {CandySlip::queen_spreads, "candy/queen_does_not_spread"},
        {CandySlip::follows_reversed, "candy/followed_player_gains"},
        {CandySlip::follows_mutual, "candy/followed_player_gains"},
        {CandySlip::follows_spread_one_step, "candy/follows_spread_many_steps"},
        {CandySlip::follows_copied_when_made, "candy/follows_spread_many_steps"},
        {CandySlip::second_follow_replaces_first, "candy/second_follow_adds_to_first"},
        {CandySlip::second_follow_ignored, "candy/second_follow_adds_to_first"},
        {CandySlip::paid_once_per_follow, "candy/two_paths_pay_once"},
        {CandySlip::self_follow_ignored, "candy_contest/self_follow"},
    });
}
