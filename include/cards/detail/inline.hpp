// Marks a function that runs so often that a call to it would slow the whole game.
#pragma once

#ifdef __GNUC__
#define CARDS_INLINE __attribute__((always_inline)) inline
#else
#define CARDS_INLINE inline
#endif
