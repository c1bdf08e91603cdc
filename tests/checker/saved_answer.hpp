// A sample's NAME.out. It never decides a verdict, but another answer in it earns a warning.
#pragma once

#include <algorithm>
#include <optional>
#include <string>

#include "checker/files.hpp"
#include "checker/text.hpp"
#include "cli/decoder.hpp"
#include "cli/titles.hpp"
#include "war/titles.hpp"

namespace checker {

// A title's own number is no part of it. With no line of numbers, it is PAT or follows a label.
inline bool is_same_answer(const std::string& saved, const Items& ours) {
    std::string numbers;
    for (const std::string& line : lines_of(replaced(saved, '\r', "\n"))) {
        if (!cli::is_title(line, cards::war::detail::is_card)) numbers += line + '\n';
    }
    return numbers.empty() ? holds_in_order(saved, ours) : cli::words_of(numbers) == ours;
}

inline std::optional<std::string> warning_on_answer(const fs::path& file, const Items& ours) {
    const std::string saved = cli::Decoder().decode(read_file(file));
    if (is_same_answer(saved, ours)) return std::nullopt;
    const auto shown = [](const Items& items) { return '"' + shortened(joined(items), 50) + '"'; };
    const Items theirs = items_of(saved);
    std::string warning = joined({file.filename().u8string(), "holds another answer,",
                                  shown(theirs), "where our solver gives", shown(ours)});
    if (shown(theirs) != shown(ours)) return warning;
    const auto place = std::mismatch(ours.begin(), ours.end(), theirs.begin(), theirs.end()).first;
    return warning + ". They first differ at player " + std::to_string(place - ours.begin());
}

}  // namespace checker
