// Makes the solution's surroundings more like a judge's.
#pragma once

#include <string>

#include "checker/languages.hpp"
#include "checker/platform.hpp"
#include "checker/shell.hpp"
#include "checker/text.hpp"

namespace checker {

// In a variable, so that they also reach a node that a COMMAND or a script starts.
inline std::string node_options(const fs::path& helpers) {
    const std::string globals = (helpers / "codingame.cjs").generic_u8string();
    const std::string escaped = replaced(replaced(globals, '\\', "\\\\"), '"', "\\\"");
    return joined({variable_or("NODE_OPTIONS", ""), "--require \""}) + escaped + '"';
}

inline void set_up_environment(const fs::path& helpers) {
    platform::set_variable("NODE_OPTIONS", node_options(helpers));
    platform::unset_variable("FORCE_COLOR");                 // Node would colour the numbers.
    platform::set_variable("PYTHONDONTWRITEBYTECODE", "1");  // No __pycache__ in their folder.
}

}  // namespace checker
