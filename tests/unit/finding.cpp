// What the checker finds in the words of compilers, sanitizers and standard libraries.
#include "checker/finding.hpp"

#include <cstdint>
#include <optional>
#include <string>

#include "catch.hpp"

using checker::Language;

namespace {

std::string told(const std::optional<checker::Finding>& finding) {
    if (!finding) return "nothing";
    return (finding->line ? std::to_string(*finding->line) : "no line") + ": " + finding->fault;
}

std::string in_run(const std::string& errors) {
    return told(checker::run_finding(errors, "war.cpp"));
}

std::string in_compiling(const std::string& errors, Language language = Language::cpp) {
    return told(checker::compile_finding(errors, "war.cpp", language));
}

constexpr const char* abort_in_front =
    "==7==ERROR: AddressSanitizer: ABRT on unknown address 0x7 (pc 0x1 T0)\n"
    "    #0 0x1 in abort stdlib/abort.c:79\n"
    "    #1 0x2 in std::queue<int, std::deque<int> >::front() /include/c++/11/stl_queue.h:218\n"
    "    #2 0x3 in play() /my games/war.cpp:14:9\n"
    "    #3 0x4 in main /my games/war.cpp:30:5\n";

}  // namespace

TEST_CASE("finding: a library's assertion gets the line of its caller") {
    const auto [assertion, fault] = GENERATE(table<std::string, std::string>({
        {"/include/c++/12/stl_queue.h:235: std::queue<_Tp>::reference std::queue<_Tp>::front() "
         "[with _Tp = int]: Assertion '!this->empty()' failed.\n",
         "std::queue::front on an empty container"},
        {"/include/c++/12/stl_vector.h:1123: int& std::vector<_Tp>::operator[](size_type) "
         "[with _Tp = int]: Assertion '__n < this->size()' failed.\n",
         "std::vector::operator[] needs __n < this->size()"},
        {"/include/c++/v1/deque:1558: libc++ Hardening assertion !empty() failed: deque::front "
         "called on an empty deque\n",
         "deque::front called on an empty deque"},
    }));
    CHECK(in_run(assertion + abort_in_front) == "14: " + fault);
    CHECK(in_run(assertion) == "no line: " + fault);

    // GCC 11 prints its assertion on stdout.
    CHECK(in_run(abort_in_front) == "14: an abort in std::queue::front");
}

TEST_CASE("finding: the first fault in the user's own file counts") {
    const std::string own = "src/war.cpp:9:4: runtime error: index 3 out of bounds\n";
    const std::string library = "/include/c++/12/deque:5:1: runtime error: load of null pointer\n";
    CHECK(in_run(own + abort_in_front) == "9: index 3 out of bounds");
    CHECK(in_run(library + "war.cpp:2: debug\n" + own) == "9: index 3 out of bounds");
    CHECK(in_run(library + "war.cpp:2: debug\n") == "nothing");
    CHECK(in_run(library + "    #0 0x1 in main /my games/my_war.cpp:9:4\n") == "nothing");
}

TEST_CASE("finding: a report may follow an unfinished debug line") {
    const std::string debug = GENERATE("1,", "7", "7S", "hand_", "[", "war.cpp:2: n=");
    CHECK(in_run(debug + "war.cpp:9:4: runtime error: signed integer overflow\n") ==
          "9: signed integer overflow");
}

TEST_CASE("finding: a type in one report is not the library call of the next") {
    CHECK(in_run("/include/c++/12/deque:5:1: runtime error: null pointer of type 'struct std::pair'"
                 "\nwar.cpp:9:4: runtime error: index 3 out of bounds\n") ==
          "9: index 3 out of bounds");
}

TEST_CASE("finding: a bad pointer is told in plain words") {
    CHECK(in_run("==7==ERROR: AddressSanitizer: SEGV on unknown address 0x40 (pc 0x1 T0)\n"
                 "    #0 0x4 in main /my games/war.cpp:30\n") ==
          "30: a pointer or an index that leads nowhere");
    const std::string junk = GENERATE("bebebebebebebebe", "fefefefefefefefe", "aaaaaaaaaaaaaaaa");
    CHECK(in_run("war.cpp:9:4: runtime error: load of misaligned address 0x" + junk) ==
          "9: most likely a pointer that was never set");
}

TEST_CASE("finding: the junk that we fill memory with is not quoted") {
    const std::string report = "war.cpp:9:4: runtime error: ";
    const std::uint64_t junk = GENERATE(0xbe, 0xfe, 0xaa) * 0x0101010101010101U + GENERATE(0, 1);
    for (const std::string& number :
         {std::to_string(static_cast<std::int32_t>(junk)),
          std::to_string(static_cast<std::int64_t>(junk)),
          std::to_string(static_cast<std::uint32_t>(junk)), std::to_string(junk)}) {
        CHECK(in_run(checker::joined({report + "index", number, "out of bounds"})) ==
              "9: most likely a value that was never set is read or copied");
    }
    CHECK(in_run(report + "index 254 out of bounds") == "9: index 254 out of bounds");
    CHECK(in_run(report + "load of value 254, which is not a valid value for type 'bool'") ==
          "9: a value that was never set, or is out of its type's range, is read or copied");
    CHECK(
        in_run("==7==ERROR: AddressSanitizer: requested allocation size 0xfffffffffefefefe (0x7)\n"
               "    #1 0x4 in main /my games/war.cpp:30\n") ==
        "30: a request for far too much memory");
}

TEST_CASE("finding: a report with no symbols names only the fault") {
    CHECK(in_run("==7==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x6 at pc 0x5\n"
                 "    #0 0x5  (/build/check/careful.exe+0xde6b2) (BuildId: 7a)\n") ==
          "no line: heap-buffer-overflow");
}

TEST_CASE("finding: a leak or a sanitizer that cannot start is nothing") {
    const std::string report = GENERATE("==7==ERROR: LeakSanitizer: detected memory leaks\n",
                                        "==7==ERROR: AddressSanitizer failed to allocate 0xdf\n",
                                        "AddressSanitizer:DEADLYSIGNAL\n");
    CHECK(in_run(report + "    #1 0x4 in main war.cpp:30\n") == "nothing");
}

TEST_CASE("finding: of a compiler's words the first error counts or else the top missing return") {
    const std::string others =
        "war.cpp:2:5: warning: unused variable 'n' [-Wunused-variable]\n"
        "deal.h:3:1: warning: no return statement in function returning non-void [-Wreturn-type]\n";
    const std::string returns =
        "war.cpp:9:1: warning: no return statement in function returning non-void [-Wreturn-type]\n"
        "war.cpp:6:1: warning: control reaches end of non-void function [-Wreturn-type]\n"
        "war.cpp:7:1: warning: control reaches end of non-void function [-Wreturn-type]\n";
    const std::string errors =
        "war.cpp:12:1: error: narrowing conversion [-Wnarrowing]\n"
        "war.cpp:14:1: error: another\n";
    CHECK(in_compiling(others + returns + errors) == "12: narrowing conversion");
    CHECK(in_compiling(others + returns) == "6: control reaches end of non-void function");
    CHECK(in_compiling(others + "collect2: error: ld failed\n") == "nothing");
}

TEST_CASE("finding: any warning of a return type counts in C++ but only a missing return in C") {
    const std::string warnings =
        "war.cpp:1:1: warning: ISO C++ forbids declaration of 'main' with no type [-Wreturn-type]\n"
        "war.cpp:6:1: warning: control reaches end of non-void function [-Wreturn-type]\n";
    CHECK(in_compiling(warnings) == "1: ISO C++ forbids declaration of 'main' with no type");
    CHECK(in_compiling(warnings, Language::c) == "6: control reaches end of non-void function");
    CHECK(in_compiling("war.cpp:1:1: warning: return type defaults to 'int' [-Wreturn-type]\n",
                       Language::c) == "nothing");
}
