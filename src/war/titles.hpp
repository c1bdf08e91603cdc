// Tells a card from a word in a title. Apart from the reader, because the paste file has no titles.
#pragma once

#include <string>

#include "cards/detail/deal_reader.hpp"

namespace cards::war::detail {

inline bool is_card(const std::string& word) {
    Rank ignored = Rank::two;
    return parse_card(word, ignored);
}

}  // namespace cards::war::detail
