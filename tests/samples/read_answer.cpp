// The checker's reader, for ctest. Prints the answer in a NAME.out on stdin, or exits with 1.
#include <iostream>
#include <iterator>

#include "checker/saved_answer.hpp"
#include "cli/platform.hpp"

int main() {
    cli::platform::use_raw_bytes();
    const auto answer = checker::saved_answer({std::istreambuf_iterator<char>(std::cin), {}});
    std::cout << (answer.empty() ? checker::is_unclear : checker::joined(answer));
    return answer.empty() ? 1 : 0;
}
