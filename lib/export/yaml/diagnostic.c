/* A problem that a parser found, as YAML. */
#include "core/unicode.h"
#include "export/yaml/document.h"

#include <mazeclue/export.h>

/* A file name can hold any bytes. Each broken character in it becomes one U+FFFD. */
static void write_file_name(struct document *document, const char *file)
{
    struct buffer name = {0};
    for (struct span rest = span_of(file); !span_is_empty(rest);) {
        const char *start = rest.start;
        mzi_buffer_add_char(&name, mzi_utf8_take(&rest));
        /* A broken character goes on over as many continuation bytes as its first byte asks for. */
        int first = (unsigned char)*start;
        int length = first >= 0xF8 ? 1 : 1 + (first >= 0xC0) + (first >= 0xE0) + (first >= 0xF0);
        while (rest.start - start < length && (*rest.start & 0xC0) == 0x80)
            rest.start++;
    }
    mzi_yaml_take_string(document, "file", &name);
}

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
    write_file_name(&document, file);
    mzi_yaml_int(&document, "line", (intmax_t)mzc_diagnostic_line(diagnostic));
    mzi_yaml_int(&document, "column", (intmax_t)mzc_diagnostic_column(diagnostic));
    mzi_yaml_string(&document, "code", mzc_code_name(mzc_diagnostic_code(diagnostic)));
    mzi_yaml_string(&document, "message", mzc_diagnostic_message(diagnostic));
    return mzi_yaml_finish(&document, out);
}
