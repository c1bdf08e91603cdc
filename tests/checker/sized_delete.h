// With -fno-sized-deallocation, <new> leaves these out, but a solution may call them by name.
// This includes nothing, so that a solution's own #define still comes before the library's headers.
#pragma once
#pragma GCC system_header  // As with <new>, a solution may then define them without noexcept.

#if __cplusplus >= 201402L
void operator delete(void*, __SIZE_TYPE__) noexcept;
void operator delete[](void*, __SIZE_TYPE__) noexcept;
#endif

#ifdef __cpp_aligned_new
namespace std {
enum class align_val_t : __SIZE_TYPE__;
}
void operator delete(void*, __SIZE_TYPE__, std::align_val_t) noexcept;
void operator delete[](void*, __SIZE_TYPE__, std::align_val_t) noexcept;
#endif
