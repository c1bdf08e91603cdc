// Passes its own stdin on to a command in a way that a shell cannot, and exits as the command does.
//   feed terminal COMMAND...  through a terminal, which stays open
//   feed failing COMMAND...   through a pipe whose read then fails; the text must be short
#include <fcntl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <string>

namespace {

void require(bool done, const char* what) {
    if (done) return;
    std::perror(what);
    std::exit(125);
}

void copy_stdin_to(int file) {
    std::array<char, 512> bytes{};
    while (true) {
        const ssize_t count = read(STDIN_FILENO, bytes.data(), bytes.size());
        if (count <= 0) return;
        require(write(file, bytes.data(), count) == count, "write");
    }
}

pid_t start(char** command, int input) {
    const pid_t child = fork();
    require(child >= 0, "fork");
    if (child == 0) {
        dup2(input, STDIN_FILENO);
        require(execvp(command[0], command) == 0, command[0]);
    }
    return child;
}

// By its id, because the shell may have left us other children, such as those of <(...).
int exit_code_of(pid_t child) {
    int status = 0;
    require(waitpid(child, &status, 0) == child, "waitpid");
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

pid_t feed_terminal(char** command) {
    const int keyboard = posix_openpt(O_RDWR | O_NOCTTY);
    require(keyboard >= 0 && grantpt(keyboard) == 0 && unlockpt(keyboard) == 0, "terminal");
    fcntl(keyboard, F_SETFD, FD_CLOEXEC);
    const int terminal = open(ptsname(keyboard), O_RDWR | O_NOCTTY);
    termios settings = {};
    require(tcgetattr(terminal, &settings) == 0, "terminal");
    settings.c_lflag &= ~ECHO;  // Nobody reads the screen, so it would fill up.
    tcsetattr(terminal, TCSANOW, &settings);
    const pid_t child = start(command, terminal);
    copy_stdin_to(keyboard);
    return child;
}

pid_t feed_failing(char** command) {
    std::array<int, 2> ends{};
    require(pipe(ends.data()) == 0, "pipe");
    copy_stdin_to(ends[1]);
    fcntl(ends[0], F_SETFL, O_NONBLOCK);  // Once the pipe is empty, a read gives EAGAIN.
    return start(command, ends[0]);
}

}  // namespace

int main(int argc, char** argv) {
    require(argc > 2, "usage: feed terminal|failing COMMAND...");
    char** command = argv + 2;
    if (std::string(argv[1]) == "terminal") return exit_code_of(feed_terminal(command));
    return exit_code_of(feed_failing(command));
}
