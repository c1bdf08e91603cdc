// Checks a caller's stream, which would otherwise crash a reader or pass for an empty file.
#pragma once

#include <fstream>
#include <istream>

#include "cards/tokens.hpp"

namespace cards { namespace detail {

// A file stream that was never opened reports no fault, so only its buffer's type can tell.
inline bool is_closed_file(const std::streambuf* bytes) {
#if defined(__GXX_RTTI) || defined(_CPPRTTI)
    const auto* file = dynamic_cast<const std::filebuf*>(bytes);
    return file != nullptr && !file->is_open();
#else
    static_cast<void>(bytes);
    return false;
#endif
}

inline std::streambuf& bytes_of(std::istream& in) {
    if (in.rdbuf() == nullptr) throw InputError("cannot read a stream that has no buffer");
    if (is_closed_file(in.rdbuf())) throw InputError("cannot read a stream that is not open");
    if (in.fail()) throw InputError("cannot read a stream that has failed");
    return *in.rdbuf();
}

}}  // namespace cards::detail
