// Why nothing could be checked, when that takes several lines.
#pragma once

#include "checker/text.hpp"

namespace checker {

struct Refusal {
    Lines lines;
};

}  // namespace checker
