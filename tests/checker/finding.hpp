// From what the careful build wrote on stderr to a fault in the user's own source.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string>

#include "checker/languages.hpp"
#include "checker/text.hpp"

namespace checker {

struct Finding {
    std::optional<int> line;  // None for a changed answer, or a report with no line of theirs.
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

// The address sanitizer, GCC and Clang each fill memory with one byte. A report may show it as an
// int, a long long, an unsigned or a size_t, with a count added: so only the first digits are
// known.
inline bool quotes_junk_number(const std::string& text) {
    for (const std::uint64_t fill_byte : {0xbe, 0xfe, 0xaa}) {
        const std::uint64_t junk = fill_byte * 0x0101010101010101;
        for (const std::string& number :
             {std::to_string(static_cast<std::int32_t>(junk)),
              std::to_string(static_cast<std::int64_t>(junk)),
              std::to_string(static_cast<std::uint32_t>(junk)), std::to_string(junk)}) {
            if (contains(text, ' ' + number.substr(0, 7))) return true;
        }
    }
    return false;
}

// Empty for a line that begins no sanitizer's report.
inline std::string sanitizer_fault_in(const std::string& line) {
    std::string undefined = after(line, ": runtime error: ");
    for (const char* const junk : {"0xbebebebe", "0xfefefefe", "0xaaaaaaaaaaaa"}) {
        if (contains(undefined, junk)) return "most likely a pointer that was never set";
    }
    if (quotes_junk_number(undefined)) {
        return "most likely a value that was never set is read or copied";
    }
    if (begins_with(undefined, "load of value ")) {  // Of a bool or an enum.
        return "a value that was never set, or is out of its type's range, is read or copied";
    }
    if (!undefined.empty()) return undefined;

    std::string kind = after(line, "==ERROR: AddressSanitizer: ");
    for (const char* const detail : {" on ", " (", ":"}) kind = before(kind, detail);
    if (kind == "SEGV") return "a pointer or an index that leads nowhere";
    if (contains(kind, " 0x")) return "a request for far too much memory";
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
    if (!assertion.empty()) return Finding{std::nullopt, assertion};
    // Clang's stack has no lines without llvm-symbolizer. Other reports may be the library's fault.
    if (contains(errors, "==ERROR: AddressSanitizer: ")) return Finding{std::nullopt, fault};
    return std::nullopt;
}

// CodinGame is reported to refuse all of -Wreturn-type in C++, such as a main() with no type.
// In C, only a missing return counts.
inline bool warns_of_return(const std::string& line, Language language) {
    if (!contains(line, "[-Wreturn-type]")) return false;
    return language == Language::cpp || contains(line, "non-void");
}

// The first error, or else the topmost warning of a return: GCC does not give those in order.
inline std::optional<Finding> compile_finding(const std::string& errors, const std::string& name,
                                              Language language) {
    std::optional<Finding> topmost;
    for (const std::string& line : lines_of(errors)) {
        const std::string error = before(after(line, ": error: "), " [-");
        const std::optional<int> number = line_number_in(before(line, ": error: "), name);
        if (!number) continue;
        if (!error.empty()) return Finding{number, error};
        if (!warns_of_return(line, language)) continue;
        if (topmost && topmost->line < number) continue;
        topmost = Finding{number, before(after(line, ": warning: "), " [-")};
    }
    return topmost;
}

}  // namespace checker
