/* What is fixed for each diagnostic code. */
#ifndef MZI_CORE_CODES_H
#define MZI_CORE_CODES_H

#include <mazeclue/common.h>

mzc_severity mzi_code_severity(mzc_code code);

#endif
