#include "common/export.h"

#include "common/cli.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    FIRST_SURROGATE = 0xD800,
    LAST_SURROGATE = 0xDFFF,
    REPLACEMENT_CHARACTER = 0xFFFD,
    LAST_CODE_POINT = 0x10FFFF,
};

void export_require_yaml(void)
{
    if (mzc_maze_export_yaml(NULL, NULL) != MZC_ERR_UNSUPPORTED)
        return;
    cli_error("YAML export is not built in: libmazeclue was built without libyaml");
    exit(EXIT_TROUBLE);
}

void export_print(mzc_status status, char **text)
{
    cli_must(status);
    fputs(*text, stdout);
    mzc_string_free(*text);
    *text = NULL;
}

void export_begin_document(const char *kind)
{
    printf("---\nkind: \"%s\"\nversion: 1\n", kind);
}

void export_end_document(void)
{
    puts("...");
}

/* Steps over one character. mbrtowc() would not do: YAML is UTF-8 in every locale. */
static uint32_t take_character(const unsigned char **text)
{
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    uint32_t code = *(*text)++;
    if (code < least[1])
        return code;
    if (code < 0xC0 || code >= 0xF8)
        return REPLACEMENT_CHARACTER;
    int tail = 1 + (code >= 0xE0) + (code >= 0xF0);
    code &= 0x3FU >> tail;
    for (int i = 0; i < tail; i++) {
        if ((**text & 0xC0) != 0x80)
            return REPLACEMENT_CHARACTER;
        code = code << 6 | (*(*text)++ & 0x3FU);
    }
    bool surrogate = code >= FIRST_SURROGATE && code <= LAST_SURROGATE;
    return code < least[tail] || code > LAST_CODE_POINT || surrogate ? REPLACEMENT_CHARACTER : code;
}

void export_put_string(const char *prefix, const char *text)
{
    printf("%s\"", prefix);
    for (const unsigned char *rest = (const unsigned char *)text; *rest;) {
        uint32_t code = take_character(&rest);
        if (code == '"' || code == '\\')
            printf("\\%c", (int)code);
        else if (code >= ' ' && code <= '~')
            putchar((int)code);
        else if (code <= UINT16_MAX)
            printf("\\u%04" PRIX32, code);
        else
            printf("\\U%08" PRIX32, code);
    }
    putchar('"');
}
