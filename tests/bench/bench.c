#include "bench.h"

#include <stdlib.h>
#include <time.h>

static volatile uint64_t sink;

double bench_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

double bench_time(bench_work *work, const void *context, int runs)
{
    double least = 0;
    for (int run = 0; run < runs; run++) {
        double start = bench_now();
        sink = work(context);
        double time = bench_now() - start;
        if (run == 0 || time < least)
            least = time;
    }
    return least;
}

void bench_time_both(bench_work *const work[2], const void *context, int runs, double times[2])
{
    for (int run = 0; run < 2 * runs; run++) {
        double time = bench_time(work[run % 2], context, 1);
        if (run < 2 || time < times[run % 2])
            times[run % 2] = time;
    }
}

static void print_time(double seconds)
{
    static const char *const units[] = {"s ", "ms", "us", "ns"};
    int unit = 0;
    for (; seconds < 1 && unit < 3; unit++)
        seconds *= 1000;
    printf("%6.1f %s", seconds, units[unit]);
}

void bench_print(const char *what, double seconds)
{
    printf("%-36s", what);
    print_time(seconds);
    printf("\n");
    fflush(stdout);
}

static void print_times(const char *what, double library, double baseline)
{
    printf("%-36s", what);
    print_time(library);
    printf("  baseline");
    print_time(baseline);
}

void bench_at_most(const char *what, double library, double baseline, double most_times_as_long)
{
    double ratio = library / baseline;
    print_times(what, library, baseline);
    printf(" %8.2f x as long (at most %g)%s\n", ratio, most_times_as_long,
           ratio <= most_times_as_long ? "" : " MISSED");
    fflush(stdout);
}

void bench_at_least(const char *what, double library, double baseline, double least_times_as_fast)
{
    double ratio = baseline / library;
    print_times(what, library, baseline);
    printf(" %8.2f x as fast (at least %g)%s\n", ratio, least_times_as_fast,
           ratio >= least_times_as_fast ? "" : " MISSED");
    fflush(stdout);
}

void bench_under(const char *what, double figure, double limit, const char *unit)
{
    printf("%-36s%6.3g %s (under %g)%s\n", what, figure, unit, limit,
           figure < limit ? "" : " MISSED");
    fflush(stdout);
}

void bench_require(bool condition, const char *what)
{
    if (condition)
        return;
    fprintf(stderr, "benchmark failed: %s\n", what);
    exit(EXIT_FAILURE);
}

void *bench_allocate(size_t size)
{
    void *block = malloc(size);
    bench_require(block, "there is memory");
    return block;
}
