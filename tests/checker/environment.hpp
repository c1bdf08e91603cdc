// Makes the solution's surroundings more like a judge's.
#pragma once

#include <string>

#include "checker/languages.hpp"
#include "checker/platform.hpp"
#include "checker/shell.hpp"
#include "checker/text.hpp"

namespace checker {

class Environment {
public:
    Environment(const fs::path& helpers, const fs::path& scratch)
        : node_options_(node_options(helpers)), node_mark_(scratch / "node-ran") {
        platform::set_variable("NODE_OPTIONS", node_options_);
        platform::set_variable("CARDS_NODE_MARK", node_mark_.u8string());
        platform::unset_variable("FORCE_COLOR");                 // Node would colour the numbers.
        platform::set_variable("PYTHONDONTWRITEBYTECODE", "1");  // No __pycache__ in their folder.
    }

    // What the solution has needed so far, to type before its command. Mostly nothing.
    std::string needed() const {
        return fs::exists(node_mark_) ? typed(node_options_).insert(0, "NODE_OPTIONS=") : "";
    }

private:
    // In a variable, so that they also reach a node that a COMMAND or a script starts.
    static std::string node_options(const fs::path& helpers) {
        const std::string globals = (helpers / "codingame.cjs").generic_u8string();
        const std::string escaped = replaced(replaced(globals, '\\', "\\\\"), '"', "\\\"");
        return joined({variable_or("NODE_OPTIONS", ""), "--require \""}) + escaped + '"';
    }

    std::string node_options_;
    fs::path node_mark_;  // codingame.cjs makes this file.
};

}  // namespace checker
