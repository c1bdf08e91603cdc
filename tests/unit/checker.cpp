// The checker's advice and report, from made-up runs.
#include <algorithm>
#include <optional>
#include <string>

#include "catch.hpp"
#include "checker/ladder.hpp"
#include "checker/report.hpp"
#include "solve.hpp"

using namespace checker;

namespace {

constexpr std::nullopt_t timed_out = std::nullopt;

Trial trial(const std::string& expected, const std::string& output,
            std::optional<int> exit_code = 0, const std::string& errors = "") {
    Trial made;
    made.game.name = "a_sample";
    made.game.row = "Its row.";
    made.game.expected = items_of(expected);
    made.run.output.add(output);
    made.run.errors.add(errors);
    made.run.exit_code = exit_code;
    return made;
}

Trial candy_trial(const std::string& expected, const std::string& output,
                  const std::string& input = "3\nQ\n") {
    Trial made = trial(expected, output);
    made.game.puzzle = Puzzle::candy;
    made.game.input = input;
    return made;
}

Trial lasting(std::size_t length, Trial made) {
    made.game.length = length;
    return made;
}

Solution source_in(Language language) { return {"mine", language, {}}; }

// After another sample has passed.
Advice advice_on(const Trial& failed) { return diagnose({{trial("1 1", "1 1"), failed}}); }

std::string report_of(const Failure& failure) {
    return joined(report_failure(failure, {"RERUN", "TRACE", "OTHER"}), "\n");
}

}  // namespace

TEST_CASE("checker: answers are compared item by item and stderr does not count") {
    CHECK(verdict_of(trial("2 1", " 2\r\n1 \n", 0, "debug")) == Verdict::passed);
    CHECK(verdict_of(trial("2 1", "21")) == Verdict::wrong_answer);
    CHECK(verdict_of(trial("2 1", "2 1 0")) == Verdict::wrong_answer);
    CHECK(verdict_of(trial("2 1", "2 1", 1)) == Verdict::crashed);
    CHECK(verdict_of(trial("2 1", "2 1", timed_out)) == Verdict::timed_out);
}

TEST_CASE("checker: only a missing final newline is spaced well enough") {
    for (const char* good : {"2 1", "2 1\n"}) CHECK(is_well_spaced(trial("2 1", good), false));
    for (const char* bad : {"2 1 \n", " 2 1\n", "2  1\n", "2\n1\n", "2 1\n\n", "2 1\r\n"}) {
        CHECK_FALSE(is_well_spaced(trial("2 1", bad), false));
    }
    CHECK(is_well_spaced(trial("2 1", "2 1\r\n"), true));
}

TEST_CASE("checker: the advice is the row of the first sample to fail") {
    Trial later = trial("1 3", "1 4");
    later.game.row = "A later row.";
    const std::string wrong = GENERATE("2 2", "1 2", "2 -1", "12 1", "2 10", "PAT", "");
    CHECK(diagnose({{trial("1 1", "1 1"), trial("2 1", wrong), later}}).text == "Its row.");
    CHECK(contains(advice_on(trial("2 1", "", timed_out)).text,
                   "most likely a loop that never ends. Its row."));
}

TEST_CASE("checker: a program that never answers hears nothing about cards") {
    const auto [silent, words] = GENERATE(table<Trial, std::string>({
        {trial("2 1", "", 1), "see its error"},
        {trial("2 1", "How many cards? ", 1), "see its error"},
        {trial("2 1", "", timed_out), "--time-limit"},
        {trial("2 1", "\n"), "without printing"},
    }));
    const std::string report = report_of({{silent, silent}});
    const std::string text = diagnose({{silent, silent}, 0, 0, source_in(Language::cpp)}).text;
    CHECK(contains(text, words));
    CHECK(contains(text, "getline or nextLine may read only the empty rest of its line"));
    CHECK(contains(text, "freopen may be left in, even under #ifndef ONLINE_JUDGE"));
    CHECK_FALSE(contains(report, "Its row"));
    CHECK_FALSE(contains(report, "TRACE"));
    CHECK(diagnose({{silent, trial("1 1", "1 1")}}).cause == Cause::rule);
}

TEST_CASE("checker: a program that never answers is shown the input and its layout") {
    Trial war = trial("2 1", "", 1);
    war.game.input = "1\n2H\n1\n3S\n";
    CHECK(contains(report_of({{war}}), "input:     1 2H\n             1 3S\n  expected:  2 1\n"));
    CHECK(contains(diagnose({{war}}).text, "one item a line: player 1's count and cards, then"));
    CHECK(contains(diagnose({{candy_trial("1", "")}}).text, "all cards on the next"));
}

TEST_CASE("checker: a cause that the language cannot have is left out") {
    const auto [language, rest_of_line, is_c_or_cpp] = GENERATE(table<Language, bool, bool>({
        {Language::c, true, true},
        {Language::cpp, true, true},
        {Language::java, true, false},
        {Language::javascript, false, false},
        {Language::python, false, false},
    }));
    const std::string silent = diagnose({{trial("2 1", "")}, 0, 0, source_in(language)}).text;
    CHECK(contains(silent, "getline") == rest_of_line);
    CHECK(contains(silent, "freopen") == is_c_or_cpp);

    const Advice deaf =
        diagnose({{trial("2 1", "PAT"), trial("1 1", "PAT")}, 0, 0, source_in(language)});
    CHECK(deaf.cause == Cause::same_output);
    CHECK(contains(deaf.text, "freopen") == is_c_or_cpp);
    CHECK(contains(deaf.text, "in place of ==") == (language != Language::python));

    const Advice thrown = diagnose({{trial("2 1", "2 1", 1, "Oops")}, 0, 0, source_in(language)});
    CHECK(begins_with(thrown.text, "The answer is right, but end with exit code 0"));
    CHECK(contains(thrown.text, "return 0, int main") == is_c_or_cpp);
}

TEST_CASE("checker: mixed readers are named from the start and Integers in random candy") {
    const auto [solution, cpp, java] = GENERATE(table<Solution, bool, bool>({
        {Solution{std::nullopt, std::nullopt, {"a command"}}, true, true},
        {source_in(Language::c), false, false},
        {source_in(Language::cpp), true, false},
        {source_in(Language::java), false, true},
        {source_in(Language::python), false, false},
    }));
    const Trial right = trial("1 1", "1 1");
    for (const std::vector<Trial>& trials : std::vector<std::vector<Trial>>{
             {trial("2 1", "2 0"), right},
             {trial("2 1", "", 139), right},
             {trial("2 1", "", 139)},
             {trial("2 1", "1 1"), right},
         }) {
        CHECK(contains(diagnose({trials, 0, 0, solution}).text, "scanf and cin") == cpp);
    }

    Trial random_game = lasting(GENERATE(900, 2000), candy_trial("0 1", "1 1"));
    random_game.game.origin = Origin::random_game;
    const std::string text = diagnose({{random_game}, 30, 0, solution}).text;
    CHECK(contains(text, "line buffer"));
    CHECK(contains(text, "causes: a case of the rules") == (random_game.game.length == 900));
    CHECK(contains(text, "== on Integers") == java);
    CHECK_FALSE(contains(text, "scanf"));

    random_game.game.puzzle = Puzzle::war;  // No rank is past 127.
    CHECK_FALSE(contains(diagnose({{random_game}, 30, 0, solution}).text, "Integers"));
}

TEST_CASE("checker: differs points out what is easy to miss") {
    const auto [wrong, difference] = GENERATE(table<Trial, std::string>({
        {trial("2 1", "35"), "expected 2 numbers, got 1"},
        {trial("2 1", "1 0 4"), "expected 2 numbers, got 3"},
        {trial("2 1", "2 1 0"), "expected 2 numbers, got 3"},
        {trial("2 1", "-1"), "expected 2 numbers, got 1"},
        {trial("2 1", "2 1 0.03"), "expected 2 numbers, got 3"},
        {trial("2 1", "PAT"), "this game has a winner, so it is not PAT"},
        {trial("2 1", "PAT 1"), "this game has a winner, so it is not PAT"},
        {trial("2 1", "2 0"), "the winner is right, but the rounds should be 1, not 0"},
        {candy_trial("0 1", "0"), "expected 2 numbers, got 1"},
        {trial("2 1", "1 1"), ""},
        {trial("2 1", "2 1.0"), ""},
        {trial("2 1", "Cards? 2 1"), ""},
        {trial("2 1", ""), ""},
        {trial("PAT", "2 1"), ""},
    }));
    const std::string report = report_of({{wrong}, 1});
    CHECK(before(after(report, "differs:   "), "\n") == difference);
}

TEST_CASE("checker: a crash is named before the rule") {
    const std::string text = advice_on(trial("2 1", "", 139)).text;
    CHECK(begins_with(text, "It crashed: its error, or rerun, should show where."));
    CHECK(contains(text, "the first to need this rule: Its row."));

    Trial random_game = trial("2 1", "", 139);
    random_game.game.origin = Origin::random_game;
    CHECK(begins_with(diagnose({{random_game}, 30}).text, "It crashed"));
}

TEST_CASE("checker: an input with no row needs no first rule and only a sample is your own") {
    Trial crash = candy_trial("1 1 1", "");
    crash.run.exit_code = 139;
    crash.game.row.clear();
    crash.game.origin = GENERATE(Origin::sample, Origin::random_game);
    const std::string text = advice_on(crash).text;
    CHECK(begins_with(text, "It crashed"));
    CHECK_FALSE(contains(text, "the first to need"));
    CHECK(contains(text, "your own") == (crash.game.origin == Origin::sample));
}

TEST_CASE("checker: the causes of one output for every sample are offered as likely") {
    const auto [output, ties, empty_hand] = GENERATE(table<std::string, bool, bool>({
        {"PAT", true, false},
        {"1 0", false, true},
        {"2 0", false, true},
        {"1 10", false, false},
    }));
    const Failure failure = {{trial("1 1", "", 139), trial("2 1", output), trial("PAT", output)}};
    const std::string text = diagnose(failure).text;
    const std::string fact_and_first_cause =
        "Every small sample that is answered gets the same output. "
        "The answer may be hard-coded, as in a judge's starter code.";
    CHECK(begins_with(text, fact_and_first_cause));
    CHECK(contains(text, "may be seen as a tie") == ties);
    CHECK(contains(text, "in place of ==") == ties);
    CHECK(contains(text, "may be empty after reading") == empty_hand);
    CHECK(contains(text, "may not use its input"));
    CHECK(contains(report_of(failure), "TRACE"));

    const Failure candy = {{candy_trial("1 1", "1 0"), candy_trial("1", "1 0")}};
    CHECK(diagnose(candy).cause == Cause::same_output);
    CHECK(begins_with(diagnose(candy).text, fact_and_first_cause));
    for (const char* words : {"Its row", "differs", "hand"}) {
        CHECK_FALSE(contains(report_of(candy), words));
    }

    CHECK(diagnose({failure.trials, 230}).cause == Cause::rule);  // These are the large samples.
    CHECK(diagnose({{trial("2 1", "1 1"), trial("PAT", "PAT")}}).cause == Cause::rule);
    CHECK(diagnose({{trial("2 1", "1 1"), trial("2 1", "1 1")}}).cause == Cause::rule);
}

TEST_CASE("checker: it is one output if most samples get it and the rest none") {
    const Trial pat = trial("PAT", "PAT");
    const Trial wrong = trial("2 1", "PAT");
    const Trial none = GENERATE(trial("1 1", "", 139), trial("1 1", "", timed_out));
    CHECK(diagnose({{wrong, none, pat}}).cause == Cause::same_output);
    CHECK(diagnose({{none, wrong, pat}}).cause == Cause::same_output);
    CHECK(diagnose({{wrong, none, pat, none}}).cause == Cause::rule);
    CHECK(diagnose({{wrong, none, pat}, 0, 30}).cause == Cause::rule);  // 30 were left out.
}

TEST_CASE("checker: a swapped sample keeps its row and counts once") {
    Trial swapped = trial("1 1", "1 1");
    swapped.game.origin = Origin::swapped_sample;
    const Trial crash = lasting(2000, trial("2 2000", "", 1));
    CHECK(contains(diagnose({{trial("2 1", "2 1"), swapped, crash}}).text, "held on 1 input,"));

    swapped.game.expected = {"1", "2"};
    CHECK(
        begins_with(diagnose({{trial("2 1", "2 1"), swapped}}).text, "Its row. It passed before"));
}

TEST_CASE("checker: the right answer among other text is extra output") {
    const std::string output =
        GENERATE("Cards? 2 1", "Enter n2 1", "round 7\n2 1\n", "2 1\nDone", "[2, 1]", "(2,1)",
                 "Player 2 wins in 1 rounds", "2 1.0", "21");
    CHECK(advice_on(trial("2 1", output)).cause == Cause::extra_output);
    CHECK(advice_on(trial("PAT", "Pat")).cause == Cause::extra_output);
    CHECK(advice_on(trial("PAT", "PAT\n2 1")).cause == Cause::extra_output);
}

TEST_CASE("checker: a right answer with another exit code hears only that") {
    const std::string errors = GENERATE("", "a debug line\n");
    const Trial ended =
        lasting(GENERATE(1, 415833), trial("PAT", "PAT\n", GENERATE(1, 4, 255), errors));
    CHECK(contains(advice_on(ended).text, "error on stderr may be why") == !errors.empty());
    CHECK(contains(advice_on(ended).text, "end with exit code 0 (return 0, int main)"));
    for (const char* words : {"Its row", "its error", "size", "TRACE"}) {
        CHECK_FALSE(contains(report_of({{ended}}), words));
    }
    CHECK(advice_on(trial("PAT", "2 1\n", 1)).cause == Cause::rule);
}

TEST_CASE("checker: a crash or time-out after the right answer needs no trace") {
    const Trial thrown = trial("2 1", "2 1\n", 134, "out_of_range");
    const Trial endless = trial("2 1", "2 1\n", timed_out);
    CHECK(begins_with(advice_on(thrown).text, "It crashed: "));
    CHECK(contains(advice_on(endless).text, "must stop after it"));
    CHECK_FALSE(contains(report_of({{thrown}}), "TRACE"));
    CHECK_FALSE(contains(report_of({{endless}}), "TRACE"));
}

TEST_CASE("checker: the other rule is blamed only if every sample fits it") {
    const Trial agreed = candy_trial("1 0", "1 0", "2\nA\n");
    const Trial contest = candy_trial("0 1", "0 2", "2\nJ\n");
    CHECK(contains(report_of({{agreed, contest}}), "fits the other rule, contest."));
    CHECK(contains(report_of({{agreed, contest}}), "OTHER"));
    CHECK(diagnose({{agreed, contest, candy_trial("1", "1", "1\nJ\n")}}).cause == Cause::rule);
}

TEST_CASE("checker: a crash or time-out on a large input is a matter of size") {
    const std::string stack = repeated("\tat Main.play(Main.java:3)\n", GENERATE(0, 10000));
    const Trial crash = lasting(415833, trial("2 415833", "", 1, stack));
    const Advice advice = diagnose({{trial("1 1", "1 1"), crash}, 230});
    for (const char* words : {"held on 231 inputs", "415833 rounds", "1262", "may well accept"}) {
        CHECK(contains(advice.text, words));
    }
    CHECK(contains(advice.text, "look at size: recursion"));
    CHECK_FALSE(contains(advice.text, "debug"));
    CHECK_FALSE(contains(advice.text, "--time-limit"));

    const Trial slow = lasting(415833, trial("2 415833", "", timed_out, repeated("a\n", 100000)));
    CHECK(contains(diagnose({{slow}, 230}).text, "debug output (200 kB"));
    CHECK(contains(diagnose({{slow}, 230}).text, "--time-limit"));
    CHECK(diagnose({{lasting(1262, trial("2 1262", "", 1))}, 30}).cause == Cause::rule);
    CHECK(diagnose({{lasting(415833, trial("2 415833", "PAT"))}, 230}).cause == Cause::rule);
}

TEST_CASE("checker: a user's own deal may be one that the judge never gives") {
    const auto [cards_1, cards_2, is_dealt] = GENERATE(table<int, int, bool>({
        {1, 999, true},
        {999, 1, true},
        {0, 1, false},
        {1, 0, false},
        {1000, 1, false},
        {1, 1000, false},
    }));
    const auto hand = [](int cards) { return std::to_string(cards) + repeated(" AS", cards); };
    Trial own = GENERATE(trial("PAT", "2 0"), trial("PAT", "PAT\n2 0"), trial("PAT", "", 139),
                         lasting(20000, trial("2 20000", "", timed_out)));
    own.game.row.clear();
    own.game.input = joined({hand(cards_1), hand(cards_2)});
    CHECK(contains(advice_on(own).text, "This sample is your own."));
    CHECK(contains(advice_on(own).text, "only 1 to 999 cards a hand") == !is_dealt);
}

TEST_CASE("checker: a trace is offered only for a small input") {
    const Trial war = trial("2 1", "2 2");
    const Trial candy = candy_trial("0 1", "1 0");
    CHECK(contains(report_of({{lasting(10000, war)}, 30}), "TRACE"));
    CHECK_FALSE(contains(report_of({{lasting(10001, war)}, 30}), "TRACE"));
    CHECK(contains(report_of({{lasting(1000, candy)}, 30}), "TRACE"));
    CHECK_FALSE(contains(report_of({{lasting(1001, candy)}, 30}), "TRACE"));
}

TEST_CASE("checker: the part of stderr that is shown holds the error") {
    const std::string debug = repeated("round\n", GENERATE(0, 100000));
    const auto [before, error, after] = GENERATE(table<std::string, std::string, std::string>({
        {"a.js:1\nx.y\n  ^\n\n", "TypeError: x", repeated("\n    at f (a.js)", 10) + "\nNode.js"},
        {"", "Exception in thread \"main\" X", repeated("\n\tat Main.f(Main.java:3)", 1024)},
        {"", "a.rb:2:in `f': stack level too deep", repeated("\n\tfrom a.rb:2:in `f'", 12)},
        {"", "a.rb:2:in 'f': undefined method",
         "\nx.y\n ^\nDid you mean?\n y?\n y!\n\tfrom a.rb:3"},
        {"a.cpp: In function:\n", "a.cpp:2:1: error: x", repeated("\na.cpp:3:1: error: y", 50)},
        {"error: 0\nTraceback (most recent call last):\n" + repeated("  File\n", 50), "KeyError",
         ""},
    }));
    Capture errors;
    errors.add(debug + before + error + after);
    const Lines excerpt = lines_around_error(errors.text(), 80);
    CHECK(std::count(excerpt.begin(), excerpt.end(), error) == 1);
    CHECK(excerpt.size() <= 5);
}

TEST_CASE("checker: a library's frames do not hide the user's line") {
    const auto [library, own] = GENERATE(table<std::string, std::string>({
        {"\tat java.base/java.util.LinkedList.remove(LinkedList.java:9)\n", "\tat A.f(A.java:3)"},
        {"\tat sun.misc.FloatingDecimal.parse(FloatingDecimal.java:9)\n", "\tat A.f(A.java:3)"},
        {"    at Object.readFileSync (node:fs:448:20)\n", "    at f (a.js:3:1)"},
    }));
    const std::string errors = repeated("debug\n", 3) + "Oops\n" + repeated(library, 4) + own;
    const int exit_code = GENERATE(0, 1);  // It may have been caught and printed.
    CHECK(shown_errors(trial("2 1", "", exit_code, errors)) ==
          Lines{"debug", "debug", "debug", "Oops", readable(own)});
}

TEST_CASE("checker: a log is shown from its start after a wrong answer") {
    const std::string log = "first round\n" + repeated("error: none\n", 100) + "last round\n";
    const std::string report = report_of({{trial("2 1", "2 2", 0, log)}});
    CHECK(contains(report, "stderr:    first round\n"));
    CHECK_FALSE(contains(report, "last round"));
}

TEST_CASE("checker: the other failures take two lines at most") {
    const Failure failure = {std::vector<Trial>(24, trial("2 1", "2 2"))};
    const Lines report = report_failure(failure, {"RERUN", "TRACE", "OTHER"});
    CHECK(begins_with(report[report.size() - 2], "  also fail: a_sample "));
    CHECK(contains(report.back(), "a_sample and 6 more"));  // 83 columns hold 9 names, then 8.
}

TEST_CASE("checker: the other failures are marked if only the swapped game fails") {
    const Trial wrong = trial("2 1", "2 2");
    Trial swapped = wrong;
    swapped.game.origin = Origin::swapped_sample;
    CHECK(other_failures({{wrong, swapped, wrong}}, 2) == Lines{"a_sample(swapped) a_sample"});
}

TEST_CASE("checker: a stream of any length keeps its two ends in bounded memory") {
    Capture capture;
    capture.add("first");
    for (int piece = 0; piece < 1000; ++piece) capture.add(std::string(10000, '.'));
    capture.add("last");
    const std::string text = capture.text();
    CHECK(capture.bytes() == 10000009);
    CHECK(text.size() < 500000);
    CHECK(begins_with(text, "first"));
    CHECK(text.substr(text.size() - 4) == "last");
}

TEST_CASE("checker: a report fits a screen and cannot steer the terminal") {
    const std::string flood = repeated(repeated("\x1B[2J\u00E9", 100) + '\n', 100);
    const Failure failure = {std::vector<Trial>(200, trial("2 1", flood, 0, flood))};
    const Lines report = report_failure(failure, {"RERUN", "TRACE", "OTHER"});
    CHECK(report.size() <= 18);
    CHECK(std::count_if(report.begin(), report.end(),
                        [](auto& line) { return line.size() > 96; }) <= 1);
    CHECK_FALSE(contains(joined(report), "\x1B"));
    CHECK(contains(report.back(), "more"));
}

TEST_CASE("checker: the careful run is judged beside the ordinary one") {
    const Trial overflow = trial("PAT", "", 1,
                                 "==7==ERROR: AddressSanitizer: stack-overflow on address 0x7\n"
                                 "    #0 0x1 in std::deque<int>::size() /c++/12/stl_deque.h:9\n"
                                 "    #1 0x2 in play() /games/war.cpp:14\n");
    const auto [careful, ordinary, fault] = GENERATE_COPY(table<Trial, Trial, std::string>({
        {overflow, trial("PAT", "", 139), "stack-overflow in std::deque::size"},
        {overflow, trial("PAT", "PAT"), ""},
        {overflow, trial("PAT", "", timed_out), ""},
        {trial("2 1", "2 -7"), trial("2 1", "2 9"),
         "most likely a value that is never set changes the answer"},
        {trial("2 1", "2\n-7"), trial("2 1", "2\n1"),
         "most likely a value that is never set changes the answer"},
        {trial("2 1", "2 1 0.52"), trial("2 1", "2 1 0.03"), ""},
        {trial("2 1", "0.52\n2 9"), trial("2 1", "0.03\n2 9"), ""},
        {trial("2 1", "PAT\n0.52"), trial("2 1", "PAT\n0.03"), ""},
        {trial("2 1", "2 1 slow"), trial("2 1", "2 1"), ""},
        {trial("2 1", "2 9"), trial("2 1", "2 9"), ""},
        {trial("2 1", "", 1), trial("2 1", "2 1"), ""},
        {trial("2 1", "2 1"), trial("2 1", "", timed_out), ""},
    }));
    CHECK(finding_in(careful, ordinary, "war.cpp").value_or(Finding{}).fault == fault);
}

TEST_CASE("checker: a folder takes its rungs from the tables that name it") {
    const std::string readme =
        "| In `candy/` and `candy_contest/` | Rule |\r\n|---|---|\r\n| `both` | One `A`. |\r\n\r\n"
        "| In `candy/` | Rule |\n| `own` | Two. |\n"
        "| In `candy_contest/`, after the random games | Size |\n| `own` | Three. |\n";
    const std::vector<Rung> rungs = rungs_in(readme, Puzzle::candy_contest);
    REQUIRE(rungs.size() == 2);
    CHECK(rungs[0].file_name + ": " + rungs[0].row == "both.in: One `A`.");
    CHECK(rungs[1].file_name + ": " + rungs[1].row == "own.in: Three.");
    CHECK_FALSE(rungs[0].tests_size);
    CHECK(rungs[1].tests_size);
    CHECK(rungs_in(readme, Puzzle::war).empty());
}
