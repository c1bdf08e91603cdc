// The commands that compile and run a source file, in each language.
#pragma once

#include <cstdlib>
#include <optional>
#include <string>

#include "checker/platform.hpp"
#include "checker/shell.hpp"
#include "checker/text.hpp"

namespace checker {

enum class Language { c, cpp, java, javascript, python };

inline std::optional<Language> language_of(const fs::path& file) {
    const std::string ending = file.extension().u8string();
    if (ending == ".c") return Language::c;
    if (ending == ".cpp" || ending == ".cc") return Language::cpp;
    if (ending == ".java") return Language::java;
    if (ending == ".js") return Language::javascript;
    if (ending == ".py") return Language::python;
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
};

struct Places {
    fs::path helpers;  // This folder.
    fs::path product;  // What a compiler makes is named after this.
};

inline std::string variable_or(const char* name, const char* otherwise) {
    const char* const value = std::getenv(name);
    return value != nullptr && *value != '\0' ? value : otherwise;
}

// The user's flags win, but ours would come last. So ours is left out if they gave one of its kind.
inline std::string unless_given(const std::string& compiler, const char* kind, const char* flag) {
    return contains(compiler, kind) ? "" : flag;
}

// CC and CXX are shell text, as they are to make. Unoptimised, as on CodinGame.
inline std::string compiler_for(Language language) {
    const bool is_c = language == Language::c;
    std::string compiler = is_c ? variable_or("CC", "cc") : variable_or("CXX", "c++");
    if (contains(compiler, "-std=") || contains(compiler, " -ansi")) return compiler;
    return compiler + (is_c ? " -std=gnu17" : " -std=c++2a");
}

inline Recipe native_recipe(const Source& source, const Places& places, const std::string& flags) {
    const std::string start =
        joined({compiler_for(source.language), flags, typed_path(source.file)});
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
        joined({"java -cp", classes, main})};
}

inline Recipe recipe_for(const Source& source, const Places& places) {
    if (source.language == Language::java) return java_recipe(source.file, places);
    if (is_native(source.language)) {
        // Without warnings, so that the compiler's first lines hold the error.
        const std::string quiet = unless_given(compiler_for(source.language), " -W", "-w");
        return native_recipe(source, places, quiet);
    }
    const char* const interpreter = source.language == Language::python ? platform::python : "node";
    const std::string run = joined({interpreter, typed_path(source.file)});
    return {source.language == Language::python ? run : run + ", with CodinGame's readline()", "",
            run};
}

}  // namespace checker
