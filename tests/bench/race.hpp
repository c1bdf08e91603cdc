// Times whole processes against each other, taking turns so that all meet the same noise. POSIX.
#pragma once

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <fstream>
#include <stdexcept>
#include <string>
#include <vector>

struct Job {
    std::vector<std::string> command;
    std::string input;
    int exit_code = 0;
};

struct Measure {
    double milliseconds = 0;
    double megabytes = 0;  // Peak resident, which is never less than this program's at the fork.
    std::string answer;
};

inline Measure run(Job job) {
    std::vector<char*> arguments(job.command.size() + 1);
    for (std::size_t i = 0; i < job.command.size(); ++i) arguments[i] = job.command[i].data();
    unlink("answer");  // Truncating it would be timed too.
    const auto start = std::chrono::steady_clock::now();
    const pid_t child = fork();
    if (child == 0) {
        dup2(open(job.input.c_str(), O_RDONLY), STDIN_FILENO);
        dup2(open("answer", O_WRONLY | O_CREAT, 0644), STDOUT_FILENO);
        dup2(STDOUT_FILENO, STDERR_FILENO);
        execv(arguments[0], arguments.data());
        _exit(127);
    }
    int status = 0;
    rusage usage{};
    if (wait4(child, &status, 0, &usage) < 0 || !WIFEXITED(status) ||
        WEXITSTATUS(status) != job.exit_code) {
        throw std::runtime_error(job.command[0] + " failed on " + job.input);
    }
    const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start;
    Measure measure{time.count(), static_cast<double>(usage.ru_maxrss) / 1024, {}};
    std::ifstream answer("answer");
    std::getline(answer, measure.answer);
    return measure;
}

struct Heat {
    Measure first, second;
};

// The first job's time, in times of the second.
inline double ratio(const Heat& heat) { return heat.first.milliseconds / heat.second.milliseconds; }

// The heat with the median ratio, out of at least five, and as many as fit in about three seconds.
// A machine's speed drifts, so a run is only ever compared with the one next to it.
inline Heat race(const Job& first, const Job& second) {
    std::vector<Heat> heats;
    for (double spent = 0; heats.size() < 5 || spent < 3000;) {
        heats.push_back({run(first), run(second)});
        spent += heats.back().first.milliseconds + heats.back().second.milliseconds;
    }
    std::sort(heats.begin(), heats.end(),
              [](const Heat& a, const Heat& b) { return ratio(a) < ratio(b); });
    return heats[heats.size() / 2];
}
