// Runs the validator on one plan. Validators have global state, and may crash or loop, so each
// attempt is a child process.
#pragma once

#include <fcntl.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>

#include "writer.h"

namespace boundary {

// The exit code of a search that could not be carried out.
constexpr int BROKEN = 2;

// Thrown in the child, to leave the search and return to the validator's `main`.
struct ReturnToValidator {};

struct Attempt {
    Trace trace;
    bool is_valid;
    bool is_too_slow;
};

// A point at which to stop trying. Work is counted so that the result does not depend on the
// machine's speed. The clock is for validators that compute much between their reads.
struct Budget {
    long long work;  // a unit is about one read
    double seconds;
};

class Runner {
public:
    Runner() {
        void* memory = mmap(nullptr, sizeof(SharedMemory), PROT_READ | PROT_WRITE,
                            MAP_SHARED | MAP_ANON, -1, 0);
        if (memory == MAP_FAILED) fail("mmap");
        shared = static_cast<SharedMemory*>(memory);
    }

    bool is_within(Budget budget) const { return work < budget.work && seconds() < budget.seconds; }

    // The point at which `more` will have been spent.
    Budget after(Budget more) const { return {work + more.work, seconds() + more.seconds}; }

    Attempt run(const Plan& plan, Budget budget) {
        shared->trace = {};
        const pid_t child = fork();
        if (child < 0) fail("fork");
        if (child == 0) {
            confine(std::max(budget.seconds - seconds(), 0.05));
            writer = new Writer(plan);
            throw ReturnToValidator{};
        }
        int status = 0;
        if (waitpid(child, &status, 0) < 0) fail("waitpid");
        if (WIFSIGNALED(status) && !is_own_signal(WTERMSIG(status))) {
            fprintf(stderr, "an attempt was killed by signal %d\n", WTERMSIG(status));
            _exit(BROKEN);
        }
        const Trace& trace = shared->trace;
        work += FORK_WORK + trace.steps + trace.checks * CHECK_WORK + trace.bytes / 8;
        const bool has_passed = WIFEXITED(status) && WEXITSTATUS(status) == 0;
        const bool is_too_slow = WIFSIGNALED(status) && WTERMSIG(status) == SIGPROF;
        return {trace, has_passed && trace.reached_end && trace.failures == 0, is_too_slow};
    }

private:
    static constexpr long long FORK_WORK = 6000;
    static constexpr long long CHECK_WORK = 2;  // a condition often inserts into a set

    long long work = 0;

    // CPU time, with that of the attempts, so that a busy machine makes the same input.
    static double seconds() {
        double total = 0;
        for (int who : {RUSAGE_SELF, RUSAGE_CHILDREN}) {
            rusage usage{};
            getrusage(who, &usage);
            for (timeval time : {usage.ru_utime, usage.ru_stime}) {
                total += time.tv_sec + time.tv_usec / 1e6;
            }
        }
        return total;
    }

    // The attempt's timer, or a crash. Any other signal says nothing about the plan.
    static bool is_own_signal(int number) {
        const auto own = {SIGPROF, SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT};
        return std::find(own.begin(), own.end(), number) != own.end();
    }

    [[noreturn]] static void fail(const char* call) {
        perror(call);
        _exit(BROKEN);
    }

    // The child keeps its own timer, so that it ends even if the parent is killed.
    static void confine(double seconds) {
        const int nowhere = open("/dev/null", O_RDWR);
        for (int stream = 0; stream <= 2; stream++) dup2(nowhere, stream);

        const rlimit memory{rlim_t(2) << 30, rlim_t(2) << 30};
        setrlimit(RLIMIT_AS, &memory);
        const rlimit no_core{0, 0};
        setrlimit(RLIMIT_CORE, &no_core);
        // A failed `assert` is routine here, and must not wake macOS's crash reporter.
        signal(SIGABRT, [](int) { abandon_attempt(); });

        itimerval timer{};
        timer.it_value.tv_sec = static_cast<int>(seconds);
        timer.it_value.tv_usec = static_cast<int>(std::fmod(seconds, 1) * 1e6);
        signal(SIGPROF, SIG_DFL);
        setitimer(ITIMER_PROF, &timer, nullptr);
    }
};

}  // namespace boundary
