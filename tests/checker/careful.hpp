// A second build of a C or C++ solution, which shows the faults that the first lets pass.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "checker/files.hpp"
#include "checker/finding.hpp"
#include "checker/languages.hpp"
#include "checker/runner.hpp"
#include "checker/solution.hpp"
#include "checker/text.hpp"
#include "checker/trial.hpp"

namespace checker {

struct CarefulBuild {
    Source source;
    fs::path helpers;
    Items extra_flags;         // Checks at run time, which not every machine has.
    std::string dialect = {};  // A flag for what the compiler accepts, where the headers allow it.
};

struct Warning {
    Finding finding;
    std::optional<Case> game;  // None if the compiler found it.
};

// A -Werror in CC or CXX must not stop this build.
inline Recipe careful_recipe(const CarefulBuild& build, const fs::path& product) {
    Items flags = {"-g -Wall -Wno-error -Wno-error=return-type", joined(build.extra_flags),
                   build.dialect};
    if (build.source.language == Language::cpp) {
        flags.emplace_back("-D_GLIBCXX_ASSERTIONS");
        flags.emplace_back("-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG");
    }
    Recipe recipe = native_recipe(build.source, {build.helpers, product}, joined(flags));

    // A leak is no mistake here, and its report would cut off the answer. An abort gets its line.
    // New memory is filled with junk beyond its first 4 kB too, so that an unset pointer shows.
    recipe.run.insert(0, "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:max_malloc_fill_size=999999 ");
    return recipe;
}

// Each language goes without one check. In C++ it is that of a missing return, which would end the
// run. In C it is that of scopes: with it, GCC warns of a missing return after assert(0), and a
// right solution would wait for a further build.
//
// The sanitizer's delete that takes a size would bypass a solution's own operator delete, and call
// its memory a fault. So the compiler must not choose that delete.
inline std::string sanitizers_for(Language language, const fs::path& helpers) {
    if (language == Language::cpp) {
        return joined({"-fsanitize=address,undefined -fno-sanitize=return -fno-sized-deallocation",
                       "-include", typed_path(helpers / "sized_delete.h")});
    }
    return "-fsanitize=address,undefined -fno-sanitize-address-use-after-scope";
}

// None for any other language. Only a try tells which flags work: GCC 11 cannot fill unset
// variables, and MinGW has no sanitizers. Under ulimit -v or on some kernels those cannot start,
// and may even hang.
inline std::optional<CarefulBuild> careful_build_of(const Solution& solution,
                                                    const fs::path& helpers, const Runner& runner) {
    if (!solution.language || !is_native(*solution.language)) return std::nullopt;
    const fs::path product = runner.scratch() / "probe";
    const Source probe = {fs::path(product) += solution.file->extension(), *solution.language};
    write_file(probe.file, "#include <stdio.h>\nint main(void) { return 0; }\n");
    const auto works = [&](const std::string& flag) {
        const Recipe recipe = careful_recipe({probe, helpers, {flag}}, product);
        return runner.run({recipe.compile}, "", compile_limit).exit_code == 0 &&
               runner.run({recipe.run}, "", Seconds(2)).exit_code == 0;
    };

    CarefulBuild build = {{*solution.file, *solution.language}, helpers, {}};
    for (const std::string& flag :
         Items{sanitizers_for(probe.language, helpers), "-ftrivial-auto-var-init=pattern"}) {
        if (works(flag)) build.extra_flags.push_back(flag);
    }
    // MinGW's default extensions hide a main() with no type, but Microsoft's headers need them.
    const char* const dialect = "-fno-ms-extensions";
    if (probe.language == Language::cpp && works(dialect)) build.dialect = dialect;
    return build;
}

// A time or an address differs in every run, so what may hold one is no evidence.
inline bool answer_has_changed(const Trial& careful, const Trial& ordinary) {
    for (const Trial* trial : {&careful, &ordinary}) {
        if (trial->run.exit_code != 0) return false;
        if (answer_of(*trial).size() > trial->game.expected.size()) return false;
    }
    // A wrong answer may be short enough to leave room for a time, on a line of its own.
    if (has_failed(ordinary) && lines_of(ordinary.run.output.text()).size() > 1) return false;
    return answer_of(careful) != answer_of(ordinary);
}

// From the two builds' runs on one input.
inline std::optional<Finding> finding_in(const Trial& careful, const Trial& ordinary,
                                         const std::string& name) {
    if (std::optional<Finding> reported = run_finding(careful.run.errors.text(), name)) {
        // The sanitizer's frames are several times larger than the judge's.
        const bool overflowed = begins_with(reported->fault, "stack-overflow");
        if (overflowed && !died_of_signal(ordinary)) return std::nullopt;
        return reported;
    }
    if (!answer_has_changed(careful, ordinary)) return std::nullopt;
    return Finding{std::nullopt, "most likely a value that is never set changes the answer"};
}

inline Run compile_in_english(const Recipe& recipe, const Runner& runner) {  // We read it.
    return runner.run({joined({"LC_ALL=C", recipe.compile})}, "", compile_limit);
}

// A judge has no sanitizers, and with them GCC warns of a missing return after unreachable code.
// So a finding gives way to that of a build without them, which no other solution waits for.
inline std::optional<Finding> confirmed_finding(const Run& compiled, const CarefulBuild& build,
                                                const Runner& runner) {
    const auto finding_of = [&](const Run& run) {
        const std::string name = build.source.file.filename().u8string();
        return compile_finding(run.errors.text(), name, build.source.language);
    };
    std::optional<Finding> finding = finding_of(compiled);
    if (!finding || build.extra_flags.empty()) return finding;

    const CarefulBuild plain = {build.source, build.helpers, {"-fno-sanitize=all"}, build.dialect};
    const Recipe recipe = careful_recipe(plain, runner.scratch() / "unsanitized");
    return finding_of(compile_in_english(recipe, runner));
}

// At most one from compiling, and one from the runs. That one, or a time-out, ends the search.
inline std::vector<Warning> search_for_faults(const CarefulBuild& build,
                                              const std::vector<Trial>& suspects, Seconds limit,
                                              const Runner& runner) {
    const Recipe recipe = careful_recipe(build, runner.scratch() / "careful");
    const std::string name = build.source.file.filename().u8string();
    const Run compiled = compile_in_english(recipe, runner);
    std::vector<Warning> warnings;
    if (const std::optional<Finding> finding = confirmed_finding(compiled, build, runner)) {
        warnings.push_back({*finding, std::nullopt});
    }
    if (compiled.exit_code != 0) return warnings;

    for (const Trial& ordinary : suspects) {
        const Trial careful = {ordinary.game, runner.run({recipe.run}, ordinary.game.input, limit)};
        if (const std::optional<Finding> finding = finding_in(careful, ordinary, name)) {
            warnings.push_back({*finding, ordinary.game});
            break;
        }
        if (!careful.run.exit_code) break;
    }
    return warnings;
}

}  // namespace checker
