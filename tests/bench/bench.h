/* Timing, for benchmarks that compare the library with a baseline in the same run. */
#ifndef TESTS_BENCH_H
#define TESTS_BENCH_H

#include <mazeclue/mazeclue.h>

/* Does the work once, and returns a digest of the result so that the work cannot be optimised out.
 */
typedef uint64_t bench_work(const void *context);

/* Seconds on a monotonic clock. */
double bench_now(void);

/* The least time of `runs` runs, in seconds: noise only ever adds. */
double bench_time(bench_work *work, const void *context, int runs);

/* Prints both times and how many times as long, or as fast, the library is. Times are in seconds.
 */
void bench_at_most(const char *what, double library, double baseline, double most_times_as_long);
void bench_at_least(const char *what, double library, double baseline, double least_times_as_fast);

/* Prints a figure that has a limit rather than a baseline. */
void bench_under(const char *what, double figure, double limit, const char *unit);

/* Ends the program unless `condition` holds. A wrong answer has no speed. */
void bench_require(bool condition, const char *what);

/* As malloc(), but it never fails. */
void *bench_allocate(size_t size);

#endif
