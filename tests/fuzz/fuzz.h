/* What the fuzz targets share. */
#ifndef TESTS_FUZZ_H
#define TESTS_FUZZ_H

#include <mazeclue/mazeclue.h>

#include <string.h>

/* Each target defines this. `report` is for it to use. */
void fuzz(const char *text, size_t length, mzc_report *report);

#define require(condition) ((condition) ? (void)0 : fail(#condition, __FILE__, __LINE__))
_Noreturn void fail(const char *condition, const char *file, int line);

/* Requires that nothing in the text could act on a terminal. */
void require_safe(const char *text);

/* Requires that a parse either worked or says why not, safely. Returns whether it worked. */
bool parsed(mzc_status status, const mzc_report *report);

void require_same_tiles(const mzc_maze *a, const mzc_maze *b);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#endif
