// The command that runs a solution again once its check has ended, and shows where it crashes.
#pragma once

#include <functional>
#include <string>

#include "checker/files.hpp"
#include "checker/languages.hpp"
#include "checker/runner.hpp"
#include "checker/shell.hpp"
#include "checker/solution.hpp"
#include "checker/text.hpp"

namespace checker {

constexpr const char* sanitizers = "-fsanitize=address,undefined";

// Only a try tells: MinGW has none, and elsewhere they may be a package of their own.
inline bool has_sanitizers(const Source& source, const fs::path& helpers, const Runner& runner) {
    const fs::path product = runner.scratch() / "probe";
    const Source probe = {fs::path(product) += source.file.extension(), source.language};
    write_file(probe.file, "int main(void) { return 0; }\n");
    const Recipe recipe = native_recipe(probe, {helpers, product}, sanitizers);
    return runner.run(recipe.compile, "", Seconds(60)).exit_code == 0;
}

inline Recipe debugging_recipe(const Source& source, const Places& places, const Runner& runner) {
    const std::string compiler = compiler_for(source.language);
    const bool adds_sanitizers =
        !contains(compiler, "sanitize") && has_sanitizers(source, places.helpers, runner);
    const std::string flags =
        joined({unless_given(compiler, " -g", "-g"), unless_given(compiler, " -W", "-Wall"),
                adds_sanitizers ? sanitizers : ""});
    Recipe recipe = native_recipe(source, places, flags);
    // A leak is no mistake here, and its report would cut off the answer. An abort gets its line.
    if (adds_sanitizers) recipe.run.insert(0, "ASAN_OPTIONS=detect_leaks=0:handle_abort=1 ");
    return recipe;
}

// It compiles afresh, into `folder`, so it serves after an edit too. Its input goes after it.
inline std::string rerun_of(const Solution& solution, const fs::path& helpers,
                            const fs::path& folder, const Runner& runner) {
    // In a shell of its own, as in the check: it may be a pipeline, or begin with exec.
    if (!solution.file) return joined({"sh -c", typed(solution.command)});
    if (!solution.language) return solution.command;

    // A name for each solution, because several may share the folder.
    const Source source = {*solution.file, *solution.language};
    const auto number = std::hash<std::string>()(fs::absolute(source.file).u8string()) % 1000000;
    const Places places = {helpers, folder / ("rerun." + std::to_string(number))};
    const Recipe recipe = is_native(source.language) ? debugging_recipe(source, places, runner)
                                                     : recipe_for(source, places);
    return joined({recipe.compile, recipe.run}, " && ");
}

}  // namespace checker
