# The usual mistakes in the candy game, each as an edit of src/plain/candy.cpp:
#   slip(NAME SAMPLE_THAT_DEFEATS_IT  OLD_TEXT NEW_TEXT  [OLD_TEXT NEW_TEXT]...)

set(read "cards >> followed;")
slip(two_digits_read_as_one candy/two_digit_player
    "${read}" "${read} while (followed > 9) followed /= 10;")
slip(king_takes_two_turns candy/followed_player_gains "${read}" "${read} ++turn;")

set(left "(drawer + players - 1) % players")
set(right "(drawer + 1) % players")
slip(no_wrap_before_first_player candy/jack_of_first_player_wraps
    "pay_directly(${left});" "if (drawer > 0) pay_directly(drawer - 1);")
slip(no_wrap_after_last_player candy/jack_of_last_player_wraps
    "pay_directly(${right});" "if (drawer + 1 < players) pay_directly(drawer + 1);")
slip(jack_spreads_from_left_only candy/jack_spreads_from_both_neighbours
    "pay_directly(${right});" "pay_directly(${right}); spreading.resize(1);")
slip(jack_spreads_from_right_only candy/jack_spreads_from_both_neighbours
    "pay_directly(${right});" "pay_directly(${right}); spreading = {${right}};")
slip(queen_spreads candy/queen_does_not_spread "++queens;"
    "++queens; for (int player = 0; player < players; ++player) spreading.push_back(player);")

set(follow "follows[drawer].push_back(followed);")
slip(follows_reversed candy/followed_player_gains
    "${follow}" "follows[followed].push_back(drawer);")
slip(follows_mutual candy/followed_player_gains
    "${follow}" "${follow} follows[followed].push_back(drawer);")
slip(second_follow_replaces_first candy/second_follow_adds_to_first
    "${follow}" "follows[drawer].clear(); ${follow}")
slip(second_follow_ignored candy/second_follow_adds_to_first
    "${follow}" "if (follows[drawer].empty()) ${follow}")
slip(self_follow_ignored candy_contest/self_follow
    "${follow}" "if (followed != drawer) ${follow}")

set(spread "pay_once(followed);")
set(spread_no_further
    "{ const auto waiting = spreading.size(); ${spread} spreading.resize(waiting); }")
slip(follows_spread_one_step candy/follows_spread_many_steps "${spread}" "${spread_no_further}")
slip(follows_copied_when_made candy/follows_spread_many_steps "${spread}" "${spread_no_further}"
    "${follow}" "${follow}
    for (const int next : std::vector<int>(follows[followed])) follows[drawer].push_back(next);")
slip(paid_once_per_follow candy/two_paths_pay_once
    "${spread}" "{ if (last_paid[followed] == turn) ++candies[followed]; ${spread} }")
