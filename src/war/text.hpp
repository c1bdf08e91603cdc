// Spells a rank as the judge does.
#pragma once

#include <cstddef>
#include <string_view>

#include "cards/war_reader.hpp"

namespace cli {

inline std::string_view name_of(cards::war::Rank rank) {
    if (rank == cards::war::Rank::ten) return "10";
    return {&cards::war::detail::rank_letters[static_cast<std::size_t>(rank) - 2], 1};
}

}  // namespace cli
