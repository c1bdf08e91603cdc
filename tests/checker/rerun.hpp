// The command that runs a solution again once its check has ended, and shows where it crashes.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "checker/careful.hpp"
#include "checker/languages.hpp"
#include "checker/shell.hpp"
#include "checker/solution.hpp"
#include "checker/text.hpp"

namespace checker {

// It compiles afresh, into `folder`, so it serves after an edit too. Its input goes after it.
inline std::string rerun_of(const Solution& solution, const std::optional<CarefulBuild>& careful,
                            const fs::path& helpers, const fs::path& folder) {
    // In a shell of its own, as in the check: it may be a pipeline, or begin with exec.
    if (!solution.file) return joined({"sh -c", typed(solution.command.text)});
    if (!solution.language) return solution.command.text;

    // A name for each solution, because several may share the folder.
    const Source source = {*solution.file, *solution.language};
    const auto number = std::hash<std::string>()(fs::absolute(source.file).u8string()) % 1000000;
    const fs::path product = folder / ("rerun." + std::to_string(number));
    const Recipe recipe =
        careful ? careful_recipe(*careful, product) : recipe_for(source, {helpers, product});
    return joined({recipe.compile, recipe.run}, " && ");
}

}  // namespace checker
