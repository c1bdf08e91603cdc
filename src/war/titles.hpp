// What titles and labels need of War. Apart from the reader, because the paste file has neither.
#pragma once

#include <string>

#include "cards/detail/deal_reader.hpp"

namespace cards::war::detail {

// For whatever follows the last card.
constexpr const char* hint_of_labels =
    "is a count too small, or is this an answer without a label like Output?";

inline bool is_card(const std::string& word) {
    Rank ignored = Rank::two;
    return parse_card(word, ignored);
}

}  // namespace cards::war::detail
