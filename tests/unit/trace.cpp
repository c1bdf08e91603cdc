// The trace's buffer. Its lines are checked through the programs.
#include "cli/trace.hpp"

#include "catch.hpp"
#include "solve.hpp"

TEST_CASE("trace: lines are written in blocks and none is lost") {
    std::ostringstream out;
    {
        cli::Trace trace(out);
        for (int line = 1; line <= 10000; ++line) {
            (trace << "round" << ' ' << 1234567890123).end_line();
            if (line == 1000) CHECK(out.str().empty());
        }
        CHECK_FALSE(out.str().empty());
    }
    CHECK(out.str() == repeated("round 1234567890123\n", 10000));
}

TEST_CASE("trace: a failed write throws") {
    std::ostream broken(nullptr);
    cli::Trace trace(broken);
    trace.end_line();
    CHECK_THROWS_WITH(trace.flush(), "cannot write the trace");
}
