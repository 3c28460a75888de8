/* A problem that a parser found, as YAML. */
#include "export/yaml/document.h"

#include <mazeclue/export.h>

mzc_status mzc_diagnostic_export_yaml(const mzc_diagnostic *diagnostic, const char *file,
                                      char **out)
{
    CLEAR_RESULT(out, NULL);
    if (!diagnostic || !file || !out)
        return MZC_ERR_ARGUMENT;
    struct document document;
    mzi_yaml_begin(&document, "error");
    /* Escaping all but ASCII makes any file name safe to print. */
    yaml_emitter_set_unicode(&document.emitter, false);
    mzi_yaml_bytes(&document, "file", file);
    mzi_yaml_int(&document, "line", (intmax_t)mzc_diagnostic_line(diagnostic));
    mzi_yaml_int(&document, "column", (intmax_t)mzc_diagnostic_column(diagnostic));
    mzi_yaml_string(&document, "code", mzc_code_name(mzc_diagnostic_code(diagnostic)));
    mzi_yaml_string(&document, "message", mzc_diagnostic_message(diagnostic));
    return mzi_yaml_finish(&document, out);
}
