/* Reading a board that is part of another text. */
#ifndef MZI_CLUE_BOARD_PARSE_H
#define MZI_CLUE_BOARD_PARSE_H

#include "core/report.h"

#include <mazeclue/clue.h>

/* Makes a board from a text that has been decoded already. On failure it leaves `*out` alone. */
mzc_status mzi_board_from_text(struct span text, struct reporter *reporter, mzc_clue_board **out);

#endif
