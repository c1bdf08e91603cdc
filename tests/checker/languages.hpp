// The commands that compile and run a source file, in each language.
#pragma once

#include <array>
#include <cctype>
#include <cstdlib>
#include <optional>
#include <string>

#include "checker/platform.hpp"
#include "checker/shell.hpp"
#include "checker/text.hpp"

namespace checker {

enum class Language { c, cpp, java, javascript, python };

struct Ending {
    const char* text;
    Language language;
};

constexpr std::array<Ending, 9> endings = {{
    {".c", Language::c},
    {".cpp", Language::cpp},
    {".cc", Language::cpp},
    {".cxx", Language::cpp},
    {".py", Language::python},
    {".js", Language::javascript},
    {".mjs", Language::javascript},
    {".cjs", Language::javascript},
    {".java", Language::java},
}};

inline std::string ending_of(const fs::path& file) {
    std::string ending = file.extension().u8string();
    for (char& c : ending) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
    return ending;
}

// Compilers and node do not know such an ending, and must be told the language.
inline bool ends_in_capitals(const fs::path& file) {
    return file.extension().u8string() != ending_of(file);
}

inline std::optional<Language> language_of(const fs::path& file) {
    for (const Ending& ending : endings) {
        if (ending_of(file) == ending.text) return ending.language;
    }
    return std::nullopt;
}

inline bool is_native(Language language) {
    return language == Language::c || language == Language::cpp;
}

struct Source {
    fs::path file;
    Language language;
};

struct Recipe {
    std::string summary;  // For the user, without our own folders.
    std::string compile;  // Empty if there is nothing to compile.
    std::string run;
    std::optional<fs::path> remark = std::nullopt;  // Where compiling leaves a line for the user.
};

struct Places {
    fs::path helpers;  // This folder.
    fs::path product;  // What a compiler makes is named after this.
};

inline std::string variable_or(const char* name, const char* otherwise) {
    const char* const value = std::getenv(name);
    return value != nullptr && *value != '\0' ? value : otherwise;
}

// CC and CXX are shell text, as they are to make. Unoptimised and with GNU extensions, as
// CodinGame is reported to compile.
inline std::string compiler_for(Language language) {
    const bool is_c = language == Language::c;
    std::string compiler = is_c ? variable_or("CC", "cc") : variable_or("CXX", "c++");
    if (contains(compiler, "-std=") || contains(compiler, " -ansi")) return compiler;
    return compiler + (is_c ? " -std=gnu17" : " -std=gnu++2a");
}

inline Recipe native_recipe(const Source& source, const Places& places, const std::string& flags) {
    const char* const language = source.language == Language::c ? "-x c" : "-x c++";
    const std::string start =
        joined({compiler_for(source.language), flags, ends_in_capitals(source.file) ? language : "",
                typed_path(source.file)});
    // That folder is searched last, so our bits/stdc++.h serves only a library that has none.
    const std::string fallback = joined({"-idirafter", typed_path(places.helpers / "fallback")});
    const std::string library = source.language == Language::c ? "-lm" : fallback;
    const std::string program = typed_program(fs::path(places.product) += ".exe");
    return {start, joined({start, library, "-o", program}), program};
}

// Compile.java writes the main class's name in a file.
inline Recipe java_recipe(const fs::path& file, const Places& places) {
    const std::string classes = typed_path(places.product);
    const std::string main = "\"$(cat " + typed_path(places.product / "main-class") + ")\"";
    return {
        joined({"javac", typed_path(file)}),
        joined({"sh", typed_path(places.helpers / "compile_java.sh"), classes, typed_path(file)}),
        joined({"java -cp", classes, main}), places.product / "remark"};
}

inline Recipe node_recipe(const fs::path& file) {
    std::string run = joined({"node", typed_path(file)});
    if (ending_of(file) == ".mjs" && ends_in_capitals(file)) {
        run = joined({"node --input-type=module --eval \"$(cat", typed_path(file)}) + ")\"";
    }
    return {run + ", with CodinGame's readline()", "", run};
}

inline Recipe recipe_for(const Source& source, const Places& places) {
    // Without warnings, so that the compiler's first lines hold the error.
    if (is_native(source.language)) return native_recipe(source, places, "-w");
    if (source.language == Language::java) return java_recipe(source.file, places);
    if (source.language == Language::javascript) return node_recipe(source.file);
    const std::string run = joined({platform::python, typed_path(source.file)});
    return {run, "", run};
}

}  // namespace checker
