// Reads a War deal from a stream. O(bytes) time, O(cards) memory.
#pragma once

#include <istream>

#include "cards/detail/deal_reader.hpp"
#include "cards/detail/streams.hpp"
#include "cards/tokens.hpp"
#include "cards/war.hpp"

namespace cards { namespace war {

// Throws InputError for bad input, which includes anything between the last card and `until`.
inline Deal read_deal(std::istream& in, Until until = Until::end_of_input) {
    detail::DealReader reader(detail::Tokens(cards::detail::bytes_of(in), until));
    return reader.read();
}

}}  // namespace cards::war
