# The usual mistakes in War, each as an edit of src/plain/war.cpp:
#   slip(NAME FIRST_SAMPLE_TO_FAIL  OLD_TEXT NEW_TEXT  [OLD_TEXT NEW_TEXT]...)

slip(one_round_too_many war/one_card_each "rounds = 0" "rounds = 1")
slip(rest_of_count_line_is_a_card war/one_card_each "std::cin >> card;" "std::getline(std::cin, card);")
# In libc++, sync_with_stdio(false) changes nothing.
slip(scanf_mixed_with_cin_needs_libstdcxx war/one_card_each
    "#include <queue>" "#include <cstdio>\n#include <queue>"
    "std::cin >> count;" [[std::scanf("%d", &count);]])
slip(ten_read_as_1 war/ten_beats_nine "234567891JQKA" "123456789JQKA")
slip(ace_is_low war/ace_beats_king "234567891JQKA" "A234567891JQK")
slip(queen_beats_king war/each_rank_beats_the_one_below "234567891JQKA" "234567891JKQA")

set(won "? hand_1 : hand_2;")
slip(winner_is_not_given_the_cards war/one_card_each "${won}" "${won} continue;")
slip(player_2_puts_won_cards_on_top war/won_cards_go_under "${won}" "${won}
    if (&winner == &hand_2) {
        for (; !hand_2.empty(); hand_2.pop()) pot_2.push_back(hand_2.front());
    }")
slip(losers_card_is_lost war/winner_takes_both_cards
    "${won}" "${won} (&winner == &hand_1 ? pot_2 : pot_1).clear();")
slip(pot_is_never_emptied war/pot_is_emptied_after_a_battle
    "pot_1.clear();" "if (pot_1.size() > 100) pot_1.clear();")
slip(pot_stays_when_player_2_wins war/pot_is_emptied_after_a_battle
    "pot_1.clear();" "if (pot_1.empty() || pot_1.back() > pot_2.back() || pot_1.size() > 100) pot_1.clear();")
slip(face_down_cards_are_lost war/winner_takes_the_whole_pot "${won}" "${won}
    if (pot_1.size() > 1) pot_1 = {pot_1.front(), pot_1.back()};
    if (pot_2.size() > 1) pot_2 = {pot_2.front(), pot_2.back()};")
slip(player_1s_face_down_cards_are_copied war/face_down_cards_keep_their_ranks "${won}" "${won}
    if (pot_1.size() > 1) for (int i = 1; i <= 3; ++i) pot_2[i] = pot_1[i];")
slip(player_2s_face_down_cards_are_copied war/face_down_cards_keep_their_ranks "${won}" "${won}
    if (pot_1.size() > 1) for (int i = 1; i <= 3; ++i) pot_1[i] = pot_2[i];")
slip(one_face_down_card_is_copied war/face_down_cards_keep_their_ranks "${won}" "${won}
    if (pot_1.size() > 1) pot_2[2] = pot_1[2];")
slip(most_battles_win war/war_outweighs_lost_battles "rounds = 0" "rounds = 0, lead = 0"
    "${won}" "${won} lead += &winner == &hand_1 ? 1 : -1;" "hand_2.empty() ? 1" "lead > 0 ? 1")
slip(winners_cards_go_first_after_a_war war/pot_order_when_player_2_wins_a_war
    "${won}" "${won} if (&winner == &hand_2 && pot_1.size() > 1) pot_1.swap(pot_2);")
slip(winners_cards_go_first war/player_1_cards_go_under_first
    "${won}" "${won} if (&winner == &hand_2) pot_1.swap(pot_2);")
slip(player_2s_cards_go_first war/player_1_cards_go_under_first
    "${won}" "${won} pot_1.swap(pot_2);")
slip(pot_interleaved war/pot_is_not_interleaved "${won}" "${won}
    for (std::size_t i = 0; i < pot_1.size(); ++i) {
        winner.push(pot_1[i]);
        winner.push(pot_2[i]);
    }
    continue;")
slip(second_tied_pair_starts_a_new_pot war/pot_order_after_chained_tie "${won}" "${won}
    if (pot_1.size() > 5) {
        for (int i = 0; i < 4; ++i) winner.push(pot_1[i]);
        for (int i = 0; i < 4; ++i) winner.push(pot_2[i]);
        pot_1.erase(pot_1.begin(), pot_1.begin() + 4);
        pot_2.erase(pot_2.begin(), pot_2.begin() + 4);
    }")
slip(pot_goes_under_tie_by_tie war/pot_order_after_chained_tie "${won}" "${won}
    for (std::size_t from = 0, to = 5; from < pot_1.size(); from = to, to += 4) {
        for (std::size_t i = from; i < to && i < pot_1.size(); ++i) winner.push(pot_1[i]);
        for (std::size_t i = from; i < to && i < pot_2.size(); ++i) winner.push(pot_2[i]);
    }
    continue;")

# A battle's two cards go under directly, and may stay in either player's pot until a war is won.
function(slip_by_stale_pot name stays_in_1 stays_in_2)
    slip(${name} war/pot_is_emptied_before_a_war
        "Pot pot_2;" "Pot pot_2; bool was_war = false;"
        "pot_1.clear();" "if (was_war || !${stays_in_1}) pot_1.clear();"
        "pot_2.clear();" "if (was_war || !${stays_in_2}) pot_2.clear(); was_war = false;"
        "pot_2, 4);" "pot_2, 4); was_war = true;"
        "${won}" "${won}
    if (!was_war) {
        winner.push(pot_1.back());
        winner.push(pot_2.back());
        continue;
    }")
endfunction()
slip_by_stale_pot(battle_stays_in_the_pot true true)
slip_by_stale_pot(battle_stays_in_player_1s_pot true false)
slip_by_stale_pot(battle_stays_in_player_2s_pot false true)

slip(loop_goes_on_after_pat war/tie_on_last_cards [["PAT\n"]] [[""]] "return 0;" "break;")
slip(each_tie_is_a_round war/war_is_one_round "pot_2, 4);" "pot_2, 4); ++rounds;")
slip(no_chained_ties war/chained_ties_are_one_round "while (pot_1.back()" "if (pot_1.back()")
slip(later_war_lays_too_few war/chained_ties_are_one_round ", 4);" ", pot_2.size() == 1 ? 4 : 3);")
slip(pat_test_counts_the_pot war/chained_ties_are_one_round "size() < 4" "size() < pot_1.size() + 3")
slip(first_wars_cards_decide war/chained_ties_are_one_round
    "pot_1.back() > pot_2.back()" "(pot_1.size() > 1 ? pot_1[4] > pot_2[4] : pot_1[0] > pot_2[0])")
slip(second_tied_pair_is_added_twice war/pot_after_two_ties "lay(hand_1, pot_1, 4);" "
    if (pot_1.size() > 1) pot_1.push_back(pot_1.back());
    if (pot_2.size() > 1) pot_2.push_back(pot_2.back());
    lay(hand_1, pot_1, 4);")
slip(second_tied_pair_is_lost war/pot_after_two_ties "lay(hand_1, pot_1, 4);" "
    if (pot_1.size() > 1) pot_1.pop_back();
    if (pot_2.size() > 1) pot_2.pop_back();
    lay(hand_1, pot_1, 4);")
slip(third_tie_overwrites_the_pot war/pot_after_three_ties "lay(hand_1, pot_1, 4);" "
    if (pot_1.size() >= 9) pot_1.erase(pot_1.begin(), pot_1.end() - 4);
    if (pot_2.size() >= 9) pot_2.erase(pot_2.begin(), pot_2.end() - 4);
    lay(hand_1, pot_1, 4);")
slip(at_most_three_ties war/six_ties_in_a_chain "while (pot_1.back()"
    "for (int ties = 0; ties < 3 && pot_1.back()" "pot_2.back()) {" "pot_2.back(); ++ties) {")
slip(pot_holds_one_deck war/longest_chain "${won}" "${won}
    if (pot_1.size() > 52) pot_1.resize(52);
    if (pot_2.size() > 52) pot_2.resize(52);")
slip(two_face_down war/face_down_cards_do_not_fight ", 4);" ", 3);")
slip(first_face_down_fights war/face_down_cards_do_not_fight
    "pot_1.back()" "pot_1[pot_1.size() == 1 ? 0 : pot_1.size() - 4]"
    "pot_2.back()" "pot_2[pot_2.size() == 1 ? 0 : pot_2.size() - 4]")
slip(player_1s_third_card_fights war/fourth_card_fights
    "pot_1.back()" "pot_1[pot_1.size() == 1 ? 0 : pot_1.size() - 2]")

set(lay "pot.push_back(")
set(lay_what_is_left "if (hand.empty()) return; pot.push_back(")
slip(player_1_goes_on_with_three war/three_left_after_tie
    "hand_1.size() < 4" "hand_1.size() < 3" "${lay}" "${lay_what_is_left}")
slip(player_2_goes_on_with_three war/three_left_after_tie
    "hand_2.size() < 4" "hand_2.size() < 3" "${lay}" "${lay_what_is_left}")
slip(only_first_tie_checks_for_pat war/three_left_after_second_tie
    "size() < 4" "size() < (pot_1.size() == 1 ? 4 : 1)" "${lay}" "${lay_what_is_left}")
slip(player_1_pat_with_four war/four_left_after_tie "hand_1.size() < 4" "hand_1.size() < 5")
slip(player_2_pat_with_four war/four_left_after_tie "hand_2.size() < 4" "hand_2.size() < 5")
slip(player_1_loses_when_short war/three_left_after_tie
    [["PAT\n"]] [[(hand_2.size() < 4 ? "PAT" : "2 " + std::to_string(rounds)) << '\n']])
slip(player_2_loses_when_short war/three_left_after_tie
    [["PAT\n"]] [[(hand_1.size() < 4 ? "PAT" : "1 " + std::to_string(rounds)) << '\n']])
