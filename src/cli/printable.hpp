// Makes a user's words safe to repeat on a terminal.
#pragma once

#include <string>
#include <string_view>

#include "cards/tokens.hpp"
#include "cli/utf8.hpp"

namespace cli {

// Escapes control characters, and leaves accents and other scripts readable.
inline std::string printable(std::string_view text) {
    std::string shown;
    while (!text.empty()) {
        const utf8::Character character = utf8::first_of(text);
        const bool control =
            character.code < ' ' || (character.code >= 0x7F && character.code < 0xA0);
        for (const char byte : text.substr(0, character.bytes)) {
            shown += control ? cards::detail::escaped(byte) : std::string(1, byte);
        }
        text.remove_prefix(character.bytes);
    }
    return shown;
}

}  // namespace cli
