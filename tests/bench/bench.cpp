// The benchmark's table. `run`, beside this file, builds the programs and starts it.
#include <array>
#include <cstdio>
#include <fstream>
#include <stdexcept>
#include <string>

#include "race.hpp"
#include "shapes.hpp"

namespace {

void heading(const char* title, const char* other, const char* ratio) {
    std::printf("\n%-46s %9s %7s %9s %7s  %s\n", title, "ms", "MB", other, "MB", ratio);
}

void row(const std::string& name, const Heat& heat, double figure) {
    std::printf("  %-44s %9.1f %7.1f %9.1f %7.1f  %.3gx\n", name.c_str(), heat.first.milliseconds,
                heat.first.megabytes, heat.second.milliseconds, heat.second.megabytes, figure);
    std::fflush(stdout);
}

void against_plain(const std::string& name, const Job& ours, const std::string& plain_program) {
    const Heat heat = race(ours, {{plain_program}, ours.input});
    if (heat.first.answer != heat.second.answer)
        throw std::runtime_error(name + ": answers differ");
    row(name, heat, 1 / ratio(heat));
}

void against_smaller(const std::string& name, const Job& larger, const Job& smaller,
                     double work = 1) {
    const Heat heat = race(larger, smaller);
    row(name, heat, ratio(heat) / work);
}

Job candy(const char* rule, const Game& game, const char* file) {
    std::mt19937_64 random(1);
    std::ofstream out(file);
    write_game(out, game, random);
    return {{"./candy", "--rule", rule}, file};
}

void against_plain_candy(const std::string& name, const Game& game) {
    for (const char* rule : {"once", "contest"}) {
        against_plain(name + ", " + rule, candy(rule, game, "game.in"),
                      std::string("./plain_") + rule);
    }
}

std::string name_of(Shape shape) {
    const std::array<std::string, shapes.size()> names = {"random",    "chain", "forward",
                                                          "two_sided", "none",  "kings"};
    return names[static_cast<std::size_t>(shape)];
}

template <typename Race>
void for_each_candy_game(Race race_one) {
    for (const Shape shape : shapes) {
        for (const char* rule : {"once", "contest"}) {
            race_one(name_of(shape) + ", " + rule, rule, shape);
        }
    }
}

}  // namespace

int main() try {
    const Job longest_hands = {{"./war"}, "longest_hands.in"};
    heading("War", "plain ms", "faster");
    against_plain("999 cards a hand", longest_hands, "./plain_war");
    against_plain("10,000 cards a hand", {{"./war"}, "shuffled.in"}, "./plain_war");

    heading("War, against 999 cards a hand", "999 ms", "cost a round");
    against_smaller("hands that nearly repeat, 500,000,000 rounds",
                    {{"./war"}, "undecided_slow_compare.in", 4}, longest_hands,
                    500000000.0 / 415833);

    heading("Candy, 1,000 players, 100,000 turns", "plain ms", "faster");
    for (const Shape shape : shapes) against_plain_candy(name_of(shape), {shape, 1000, 100000});

    heading("Candy, the game of kings, 1,000,000 turns", "plain ms", "faster");
    against_plain_candy("1,000 players", {Shape::kings, 1000, 1000000});
    against_plain_candy("10,000 players", {Shape::kings, 10000, 1000000});

    // For each deck, about the number of laps at which we were found to lose most.
    heading("Candy, random, 10,000 players, few laps", "plain ms", "faster");
    against_plain_candy("all four cards, 1 lap", {Shape::random, 10000, 10000});
    against_plain_candy("kings and queens, 20 laps",
                        {Shape::random, 10000, 200000, {Face::king, Face::queen}});
    against_plain_candy("only kings, 10 laps", {Shape::random, 10000, 100000, {Face::king}});

    heading("Candy, 10,000 players, 1,000,000 turns", "1,000 ms", "longer");
    for_each_candy_game([](const std::string& name, const char* rule, Shape shape) {
        against_smaller(name, candy(rule, {shape, 10000, 1000000}, "large.in"),
                        candy(rule, {shape, 1000, 1000000}, "small.in"));
    });

    heading("Candy, 1,000 players, 10,000,000 turns", "tenth ms", "longer");
    for_each_candy_game([](const std::string& name, const char* rule, Shape shape) {
        if (shape == Shape::kings) return;  // The added turns would all be queens.
        against_smaller(name, candy(rule, {shape, 1000, 10000000}, "large.in"),
                        candy(rule, {shape, 1000, 1000000}, "small.in"));
    });

    // Between the ring's own lap and the lap of aces.
    heading("Candy, 10,000 players, 1,000 spare laps", "tenth ms", "longer");
    for (const char* rule : {"once", "contest"}) {
        against_smaller(std::string("ring, ") + rule,
                        candy(rule, {Shape::ring, 10000, 10020000}, "large.in"),
                        candy(rule, {Shape::ring, 10000, 1020000}, "small.in"));
    }
} catch (const std::exception& fault) {
    std::fprintf(stderr, "bench: %s\n", fault.what());
    return 1;
}
