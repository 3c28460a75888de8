/* Times benchmarks and prints their results. A baseline is plain code that does the same job as the
 * library, and is timed in the same run. */
#ifndef TESTS_BENCH_H
#define TESTS_BENCH_H

#include <mazeclue/mazeclue.h>

/* Does the work once. It returns a digest of the result, so that it is not optimised out. */
typedef uint64_t bench_work(const void *context);

/* Returns the seconds on a monotonic clock. */
double bench_now(void);

/* Returns the least time of `runs` runs, in seconds, since noise only ever adds. */
double bench_time(bench_work *work, const void *context, int runs);

/* Times two pieces of short work by turns, so that a host whose speed drifts is fair to both. */
void bench_time_both(bench_work *const work[2], const void *context, int runs, double times[2]);

/* Prints a time, in seconds, that has no baseline. */
void bench_print(const char *what, double seconds);

/* These print both times, given in seconds, and how many times as long or as fast ours is. */
void bench_at_most(const char *what, double library, double baseline, double most_times_as_long);
void bench_at_least(const char *what, double library, double baseline, double least_times_as_fast);

/* Prints a figure that has a limit rather than a baseline. */
void bench_under(const char *what, double figure, double limit, const char *unit);

/* Ends the program unless `condition` holds. A wrong answer has no speed. */
void bench_require(bool condition, const char *what);

/* Calls malloc(), and ends the program if that fails. */
void *bench_allocate(size_t size);

#endif
