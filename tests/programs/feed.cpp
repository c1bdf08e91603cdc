// Passes its own stdin on to a command in a way that a shell cannot, and exits as the command does.
//   feed terminal COMMAND...  through a terminal, which stays open
//   feed console COMMAND...   the same, but only once Wine has made a console of the terminal
//   feed failing COMMAND...   through a pipe whose read then fails; the text must be short
#include <fcntl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <thread>

namespace {

void require(bool done, const char* what) {
    if (done) return;
    std::perror(what);
    std::exit(125);
}

void copy_stdin_to(int file) {
    std::array<char, 16384> bytes{};  // Enough to pass on any test's paste in one write.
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

termios settings_of(int terminal) {
    termios settings = {};
    require(tcgetattr(terminal, &settings) == 0, "terminal");
    return settings;
}

// Wine edits lines itself. Until it does, the terminal would turn each Enter key into an LF.
void wait_for_console(int terminal) {
    while ((settings_of(terminal).c_lflag & ICANON) != 0) {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
}

enum class Typing { at_once, after_console };

pid_t feed_terminal(char** command, Typing typing) {
    const int keyboard = posix_openpt(O_RDWR | O_NOCTTY);
    require(keyboard >= 0 && grantpt(keyboard) == 0 && unlockpt(keyboard) == 0, "terminal");
    fcntl(keyboard, F_SETFD, FD_CLOEXEC);
    const int terminal = open(ptsname(keyboard), O_RDWR | O_NOCTTY);
    termios settings = settings_of(terminal);
    settings.c_lflag &= ~ECHO;  // Nobody reads the screen, so it would fill up.
    tcsetattr(terminal, TCSANOW, &settings);
    const pid_t child = start(command, terminal);
    if (typing == Typing::after_console) wait_for_console(terminal);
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
    require(argc > 2, "usage: feed terminal|console|failing COMMAND...");
    const std::string way = argv[1];
    char** command = argv + 2;
    if (way == "terminal") return exit_code_of(feed_terminal(command, Typing::at_once));
    if (way == "console") return exit_code_of(feed_terminal(command, Typing::after_console));
    return exit_code_of(feed_failing(command));
}
