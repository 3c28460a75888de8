/* Printing what the library exports, and the few YAML documents that programs write themselves. */
#ifndef COMMON_EXPORT_H
#define COMMON_EXPORT_H

#include <mazeclue/export.h>

/* Says so and exits with EXIT_TROUBLE, if the library was built without YAML. */
void export_require_yaml(void);

/* Prints `*text` and frees it. `status` is that of the call that made it, as for cli_must(). */
void export_print(mzc_status status, char **text);

/* Print the lines that begin and end a document. */
void export_begin_document(const char *kind);
void export_end_document(void);

/* Prints `prefix`, then any text as a YAML string in ASCII. A byte that is not UTF-8 becomes
 * U+FFFD. */
void export_put_string(const char *prefix, const char *text);

#endif
