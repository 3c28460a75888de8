#define _DEFAULT_SOURCE /* for wait4() */

#include "command.h"

#include "bench.h"

#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static char input_path[4096];

static void remove_input(void)
{
    remove(input_path);
}

FILE *command_input(void)
{
    const char *folder = getenv("TMPDIR");
    snprintf(input_path, sizeof input_path, "%s/mazeclue-bench-XXXXXX", folder ? folder : "/tmp");
    FILE *file = fdopen(mkstemp(input_path), "w");
    bench_require(file && setenv("INPUT", input_path, 1) == 0, "a scratch file is made");
    atexit(remove_input);
    return file;
}

static struct usage run_once(const char *command, int wanted)
{
    fflush(stdout);
    double start = bench_now();
    pid_t child = fork();
    if (child == 0) {
        if (setenv("LC_ALL", "C", 1) == 0 && freopen("/dev/null", "w", stdout))
            execl("/bin/sh", "sh", "-c", command, (char *)NULL);
        _exit(127);
    }
    int status = 0;
    struct rusage usage = {0};
    bench_require(child > 0 && wait4(child, &status, 0, &usage) == child, "a command starts");
    bench_require(WIFEXITED(status) && WEXITSTATUS(status) == wanted, command);
    return (struct usage){bench_now() - start, (double)usage.ru_maxrss / 1024};
}

struct usage command_measure(const char *command, int status, int runs)
{
    struct usage best = run_once(command, status);
    for (int run = 1; run < runs; run++) {
        struct usage usage = run_once(command, status);
        if (usage.seconds < best.seconds)
            best.seconds = usage.seconds;
        if (usage.mebibytes > best.mebibytes)
            best.mebibytes = usage.mebibytes;
    }
    return best;
}
