// A second build of a C or C++ solution, which shows the faults that the first lets pass.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "checker/cases.hpp"
#include "checker/files.hpp"
#include "checker/finding.hpp"
#include "checker/languages.hpp"
#include "checker/runner.hpp"
#include "checker/solution.hpp"
#include "checker/text.hpp"

namespace checker {

struct CarefulBuild {
    Source source;
    fs::path helpers;
    bool has_sanitizers;
};

struct Warning {
    Finding finding;
    std::optional<Case> game;  // None if it does not compile.
};

inline Recipe careful_recipe(const CarefulBuild& build, const fs::path& product) {
    Items flags = {"-g -Wall"};
    if (contains(compiler_for(build.source.language), "-Werror")) flags.emplace_back("-Wno-error");
    if (build.source.language == Language::cpp) {
        flags.emplace_back("-Werror=return-type");  // As CodinGame is reported to.
        flags.emplace_back("-D_GLIBCXX_ASSERTIONS");
        flags.emplace_back("-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG");
    }
    if (build.has_sanitizers) flags.emplace_back("-fsanitize=address,undefined");
    Recipe recipe = native_recipe(build.source, {build.helpers, product}, joined(flags));

    // A leak is no mistake here, and its report would cut off the answer. An abort gets its line.
    // New memory is filled with junk beyond its first 4 kB too, so that an unset pointer shows.
    const char* const options =
        "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:max_malloc_fill_size=999999";
    if (build.has_sanitizers) recipe.run = joined({options, recipe.run});
    return recipe;
}

// None for any other language. Only a try tells whether there are sanitizers: MinGW has none, and
// under ulimit -v or on some kernels they cannot start, and may even hang.
inline std::optional<CarefulBuild> careful_build_of(const Solution& solution,
                                                    const fs::path& helpers, const Runner& runner) {
    if (!is_native(solution)) return std::nullopt;
    const fs::path product = runner.scratch() / "probe";
    const Source probe = {fs::path(product) += solution.file->extension(), *solution.language};
    write_file(probe.file, "int main(void) { return 0; }\n");
    const Recipe recipe = careful_recipe({probe, helpers, true}, product);
    const bool works = runner.run(recipe.compile, "", compile_limit).exit_code == 0 &&
                       runner.run(recipe.run, "", Seconds(2)).exit_code == 0;
    return CarefulBuild{{*solution.file, *solution.language}, helpers, works};
}

// The first finding or time-out ends the search.
inline std::optional<Warning> search_for_fault(const CarefulBuild& build,
                                               const std::vector<Case>& games, Seconds limit,
                                               const Runner& runner) {
    const Recipe recipe = careful_recipe(build, runner.scratch() / "careful");
    const std::string name = build.source.file.filename().u8string();
    const Run compiled =  // In English, because we read it.
        runner.run(joined({"LC_ALL=C", recipe.compile}), "", compile_limit);
    if (compiled.exit_code != 0) {
        const std::optional<Finding> finding = compile_finding(compiled.errors.text(), name);
        if (!finding) return std::nullopt;
        return Warning{*finding, std::nullopt};
    }
    for (const Case& game : games) {
        const Run run = runner.run(recipe.run, game.input, limit);
        const std::optional<Finding> finding = run_finding(run.errors.text(), name);
        if (finding) return Warning{*finding, game};
        if (!run.exit_code) break;
    }
    return std::nullopt;
}

}  // namespace checker
