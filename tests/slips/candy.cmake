# The usual mistakes in the candy game, each as an edit of src/plain/candy.cpp:
#   slip(NAME FIRST_SAMPLE_TO_FAIL  OLD_TEXT NEW_TEXT  [OLD_TEXT NEW_TEXT]...)

slip(rest_of_count_line_is_read candy/aces_only "std::cin >> std::ws" "std::cin")
slip(last_card_is_not_matched candy/aces_only
    "int queens" "if (line.back() >= 'A') line.pop_back(); int queens")
slip(last_card_is_read_twice candy/aces_only
    "cards(line);" "cards(line + '\\n');"
    "cards >> card; ++turn) {" "!cards.eof(); ++turn) { cards >> card;")

set(read "cards >> followed;")
slip(two_digits_read_as_one candy/two_digit_player
    "${read}" "${read} while (followed > 9) followed /= 10;")
slip(only_four_marks_are_cleared candy/two_digit_player
    "last_paid[player] == turn" "(player < 4 ? last_paid[player] == turn : last_paid[player] >= 0)")
slip(king_takes_two_turns candy/king_takes_one_turn "${read}" "${read} ++turn;")

set(left "(drawer + players - 1) % players")
set(right "(drawer + 1) % players")
slip(jack_falls_through_to_queen candy/jack_pays_both_neighbours
    "pay(${right});" "pay(${right}); ++queens;")
slip(no_wrap_before_first_player candy/jack_of_first_player_wraps
    "pay(${left});" "if (drawer > 0) pay(drawer - 1);")
slip(no_wrap_after_last_player candy/jack_of_last_player_wraps
    "pay(${right});" "if (drawer + 1 < players) pay(drawer + 1);")
slip(jack_spreads_from_left_only candy/jack_spreads_from_both_neighbours
    "pay(${right});" "pay_once(${right});")
slip(jack_spreads_from_right_only candy/jack_spreads_from_both_neighbours
    "pay(${left});" "pay_once(${left});")
slip(jack_merges_payees candy/jack_changes_only_candies
    "pay(${left});" "follows[${left}].push_back(${right}); pay(${left});")
slip(jack_merges_follows candy/jack_leaves_follows_alone "pay(${left});" "pay(${left});
    for (const int next : std::vector<int>(follows[${right}])) follows[${left}].push_back(next);")
slip(jack_spreads_one_step_from_left candy/jack_spreads_many_steps "pay(${left});"
    "pay_once(${left}); for (const int next : follows[${left}]) pay_once(next);")
slip(jack_spreads_one_step_from_right candy/jack_spreads_many_steps "pay(${right});"
    "pay_once(${right}); for (const int next : follows[${right}]) pay_once(next);")
slip(queen_spreads candy/queen_does_not_spread "++queens;"
    "++queens; for (int player = 0; player < players; ++player) spread_from(player);")

set(follow "follows[drawer].push_back(followed);")
slip(follows_reversed candy/follow_goes_one_way "${follow}" "follows[followed].push_back(drawer);")
slip(follows_mutual candy/follow_goes_one_way
    "${follow}" "${follow} follows[followed].push_back(drawer);")
slip(follow_of_player_0_ignored candy/player_0_can_be_followed
    "${follow}" "if (followed != 0) ${follow}")
slip(second_follow_replaces_first candy/second_follow_adds_to_first
    "${follow}" "follows[drawer].clear(); ${follow}")
slip(second_follow_ignored candy/second_follow_adds_to_first
    "${follow}" "if (follows[drawer].empty()) ${follow}")
slip(ten_follows_a_player candy/many_follows
    "${follow}" "if (follows[drawer].size() < 10) ${follow}")
slip(self_follow_ignored candy_contest/self_follow
    "${follow}" "if (followed != drawer) ${follow}")

set(spread "if (pay_once(followed)) spread_from(followed);")
slip(follow_used_once candy/follow_pays_every_time
    "    spread_from(player);" "spread_from(player); follows[player].clear();")
slip(follows_spread_one_step candy/follows_spread_many_steps "${spread}" "pay_once(followed);")
slip(follows_copied_when_made candy/follows_spread_many_steps "${spread}" "pay_once(followed);"
    "${follow}" "${follow}
    for (const int next : std::vector<int>(follows[followed])) follows[drawer].push_back(next);")
slip(loop_variable_is_shared candy/second_follow_after_a_chain
    "for (const int followed : follows[player]) {" "static std::size_t next;
    for (next = 0; next < follows[player].size(); ++next) {
        const int followed = follows[player][next];")
slip(paid_once_per_follow candy/repeated_follow_pays_once
    "${spread}" "${spread} else ++candies[followed];")
slip(search_stops_at_a_paid_follow candy/paid_follow_is_passed_over
    "${spread}" "${spread} else break;")

# The direct payments wait in a queue, and one search at the end of the turn passes them on.
function(slip_by_queue name sample container)
    slip(${name} ${sample}
        "#include <sstream>" "#include <set>\n#include <sstream>"
        "int turn = 0;" "int turn = 0; std::vector<int> queue;"
        "    spread_from(player);" "queue.push_back(player);"
        "pay(drawer);" "pay(drawer); search();"
        "pay(${right});" "pay(${right}); search();"
        "int main() {" "void search() {
    const std::size_t paid_directly = queue.size();
    for (std::size_t front = 0; front < queue.size(); ++front) {
        const int player = queue[front];
        last_paid[player] = turn;
        if (front >= paid_directly) ++candies[player];
        for (const int next : ${container}(follows[player].begin(), follows[player].end())) {
            if (last_paid[next] != turn) queue.push_back(next);
        }
    }
    queue.clear();
}
int main() {")
endfunction()
slip_by_queue(marked_on_leaving_the_queue candy/repeated_follow_pays_once std::vector<int>)
slip_by_queue(marked_on_leaving_with_sets_of_follows candy/two_paths_pay_once std::set<int>)
slip(search_stops_only_at_the_drawer candy/cycle_without_the_drawer
    "int turn = 0;" "int turn = 0, start = 0;"
    "    spread_from(player);" "start = player; spread_from(player);"
    "${spread}" "pay_once(followed); if (followed != start) spread_from(followed);")
