// From what the careful build wrote on stderr to a fault in the user's own source.
#pragma once

#include <cstdlib>
#include <optional>
#include <string>

#include "checker/text.hpp"

namespace checker {

struct Finding {
    std::optional<int> line;  // None for a changed answer, or an assertion with no stack.
    std::string fault;
};

// The number after the file's name, as in "src/mine.c:23:5".
inline std::optional<int> line_number_in(const std::string& text, const std::string& name) {
    for (const char start : {'/', ' '}) {
        const int number = std::atoi(after(' ' + text, start + name + ':').c_str());
        if (number > 0) return number;
    }
    return std::nullopt;
}

// Such as "std::queue::front", from its signature. Empty if it is not the standard library's.
inline std::string library_call_in(const std::string& text) {
    std::string bare;
    int depth = 0;
    for (const char c : before(before(text, "("), "[abi:")) {
        if (c == '<') ++depth;
        if (depth == 0) bare += c;
        if (c == '>' && depth > 0) --depth;
    }
    const std::string name = bare.substr(bare.rfind(' ') + 1);
    return begins_with(name, "std::") ? name : "";
}

// In libc++'s words, or in libstdc++'s. Empty for any other line.
inline std::string failed_assertion_in(const std::string& line) {
    if (contains(line, "/c++/v1/")) return after(after(line, " assertion "), " failed: ");
    if (!contains(line, "/c++/") || !contains(line, ": Assertion '")) return "";
    const std::string needed = before(after(line, ": Assertion '"), "' failed");
    const std::string call = library_call_in(after(line, "/c++/"));
    if (contains(needed, "empty()")) return call + " on an empty container";
    return call + " needs " + needed;
}

// Empty for a line that begins no sanitizer's report.
inline std::string sanitizer_fault_in(const std::string& line) {
    std::string undefined = after(line, ": runtime error: ");
    // What the address sanitizer fills new memory with, and GCC and Clang a new variable.
    for (const char* const junk : {"0xbebebebe", "0xfefefefe", "0xaaaaaaaaaaaa"}) {
        if (contains(undefined, junk)) return "a pointer that was never set";
    }
    if (!undefined.empty()) return undefined;

    std::string kind = after(line, "==ERROR: AddressSanitizer: ");
    for (const char* const detail : {" on ", " (", ":"}) kind = before(kind, detail);
    if (kind == "SEGV") return "a pointer or an index that leads nowhere";
    return kind == "ABRT" ? "an abort" : kind;
}

// Only a report and its stack count, because a debug line may name the file too.
inline std::optional<Finding> run_finding(const std::string& errors, const std::string& name) {
    std::string assertion;  // It explains the abort that follows it.
    std::string fault;
    std::string call;  // What the next frame of the stack called.
    for (std::string line : lines_of(errors)) {
        if (assertion.empty()) assertion = failed_assertion_in(line);
        const std::string reported = sanitizer_fault_in(line);
        if (!reported.empty()) {
            fault = reported;
            line.erase(0, line.rfind(name + ':'));  // It may follow an unfinished debug line.
        } else if (fault.empty() || !begins_with(line, "    #")) {
            continue;
        }
        if (const std::optional<int> number = line_number_in(line, name)) {
            return Finding{number, assertion.empty() ? joined({fault, call}, " in ") : assertion};
        }
        call = library_call_in(line);
    }
    if (assertion.empty()) return std::nullopt;
    return Finding{std::nullopt, assertion};
}

// The first error, or else the topmost missing return: GCC does not give those in order.
inline std::optional<Finding> compile_finding(const std::string& errors, const std::string& name) {
    std::optional<Finding> missing_return;
    for (const std::string& line : lines_of(errors)) {
        const std::string error = before(after(line, ": error: "), " [-");
        const std::optional<int> number = line_number_in(before(line, ": error: "), name);
        if (!number) continue;
        if (!error.empty()) return Finding{number, error};
        if (!contains(line, "non-void") || !contains(line, "[-Wreturn-type]")) continue;
        if (missing_return && missing_return->line < number) continue;
        missing_return = Finding{number, before(after(line, ": warning: "), " [-")};
    }
    return missing_return;
}

// A run names the function's first line, and the compiler its last.
inline bool is_same_missing_return(const Finding& reached, const Finding& topmost) {
    return contains(reached.fault, "without returning a value") && reached.line <= topmost.line;
}

}  // namespace checker
