/* What the calls share that change a notebook by one typed line. */
#ifndef MZI_NOTEBOOK_LOG_TYPED_H
#define MZI_NOTEBOOK_LOG_TYPED_H

#include "notebook/log/reader.h"
#include "notebook/notebook.h"

/* Makes the notebook that the reader's line leads to, or leaves `*out` NULL for no change. */
typedef mzc_status typed_change(const mzc_clue_notebook *notebook, struct reader *reader,
                                size_t index, mzc_clue_notebook **out);

/* Decodes a text of one line, and changes the notebook by it unless that fails. The line has the
 * number 1, and `index` is passed on. */
mzc_status mzi_apply_typed(mzc_clue_notebook *notebook, struct source source, mzc_report *report,
                           typed_change *change, size_t index);

#endif
