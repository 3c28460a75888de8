#include "core/text.h"

#include "core/encoding.h"
#include "core/unicode.h"

#include <errno.h>
#include <sys/stat.h>

enum { READ_CHUNK = 64 * 1024 };

/* ---- Reading ---- */

/* How much is left of a regular file, or 0 where that cannot be known. */
static uintmax_t known_length(FILE *stream)
{
    struct stat info;
    if (fstat(fileno(stream), &info) != 0 || !S_ISREG(info.st_mode))
        return 0;
    off_t position = ftello(stream);
    return position >= 0 && position < info.st_size ? (uintmax_t)(info.st_size - position) : 0;
}

/* Gives MZC_ERR_LIMIT as soon as it is clear that there is more than `limit`. */
static mzc_status read_stream(FILE *stream, size_t limit, struct buffer *out)
{
    uintmax_t known = known_length(stream);
    if (known > limit)
        return MZC_ERR_LIMIT;
    /* Asking for a byte more than there is finds the end without growing the buffer again. */
    for (size_t wanted = known ? (size_t)known + 1 : READ_CHUNK;; wanted = READ_CHUNK) {
        char *space = mzi_buffer_reserve(out, wanted);
        if (!space)
            return MZC_ERR_MEMORY;
        size_t got = fread(space, 1, wanted, stream);
        out->length += got;
        if (out->length > limit)
            return MZC_ERR_LIMIT;
        if (got < wanted)
            return ferror(stream) ? MZC_ERR_IO : MZC_OK;
    }
}

static mzc_status read_path(const char *path, size_t limit, struct buffer *out)
{
    FILE *stream = fopen(path, "rbe");
    if (!stream)
        return errno == ENOMEM ? MZC_ERR_MEMORY : MZC_ERR_IO;
    mzc_status status = read_stream(stream, limit, out);
    int cause = errno;
    fclose(stream);
    errno = cause;
    return status;
}

static mzc_status read_source(struct source source, size_t limit, struct text *text)
{
    if (source.bytes) {
        if (source.length > limit)
            return MZC_ERR_LIMIT;
        text->span = (struct span){source.bytes, source.bytes + source.length};
        return MZC_OK;
    }
    if (!source.path && !source.stream)
        return MZC_ERR_ARGUMENT;
    struct buffer *bytes = &text->storage;
    mzc_status status = source.path ? read_path(source.path, limit, bytes)
                                    : read_stream(source.stream, limit, bytes);
    if (status == MZC_OK)
        text->span = buffer_span(bytes);
    return status;
}

/* ---- Decoding ---- */

/* Makes `converted` the text. */
static mzc_status adopt(struct text *text, struct buffer converted)
{
    mzi_buffer_release(&text->storage);
    text->storage = converted;
    if (!mzi_buffer_reserve(&text->storage, 0))
        return MZC_ERR_MEMORY;
    text->span = buffer_span(&text->storage);
    return MZC_OK;
}

static mzc_status decode_utf16(struct text *text, enum encoding encoding)
{
    struct buffer converted = {0};
    mzi_convert_utf16(&text->span, encoding, &converted);
    span_take(&text->span, CTRL_Z);
    if (!span_is_empty(text->span))
        mzi_buffer_add_char(&converted, REPLACEMENT_CHARACTER);
    return adopt(text, converted);
}

void mzi_report_not_utf8(struct reporter *reporter, const struct line *line, const char *at,
                         char byte)
{
    mzi_report(reporter, MZC_CODE_NOT_UTF8, line, at,
               "byte 0x%02X is not UTF-8, and is read as Windows-1252; save the text as UTF-8",
               (unsigned char)byte);
}

static mzc_status decode_windows_1252(struct text *text, const char *invalid, bool keep_utf8,
                                      struct reporter *reporter)
{
    char byte = *invalid;
    struct buffer converted = {0};
    mzi_convert_windows_1252((struct span){text->span.start, invalid}, keep_utf8, &converted);
    size_t offset = converted.length;
    mzi_convert_windows_1252((struct span){invalid, text->span.end}, keep_utf8, &converted);
    if (adopt(text, converted) != MZC_OK)
        return MZC_ERR_MEMORY;

    const char *at = text->span.start + offset;
    struct lines lines = lines_of(text->span);
    for (struct line line; mzi_lines_next(&lines, &line);)
        if (at >= line.text.start && at < line.text.end)
            mzi_report_not_utf8(reporter, &line, at, byte);
    return MZC_OK;
}

static mzc_status decode(struct text *text, bool is_prose, struct reporter *reporter)
{
    enum encoding encoding = mzi_take_byte_order_mark(&text->span);
    if (encoding != ENCODING_UTF8)
        return decode_utf16(text, encoding);
    const char *invalid = mzi_utf8_first_invalid(text->span);
    if (invalid == text->span.end)
        return MZC_OK;
    return decode_windows_1252(text, invalid, is_prose && mzi_is_partly_utf8(text->span), reporter);
}

/* An editor may have added blanks or a line end after the Ctrl-Z. */
static void drop_final_ctrl_z(struct span *text)
{
    for (const char *at = text->end; at > text->start;) {
        char c = *--at;
        if (c == CTRL_Z)
            text->end = at;
        else if (c != '\r' && c != '\n' && !is_blank(c))
            break;
    }
}

mzc_status mzi_text_open(struct source source, size_t limit, struct reporter *reporter,
                         struct text *out)
{
    *out = (struct text){0};
    mzc_status status = read_source(source, limit, out);
    if (status == MZC_ERR_LIMIT) {
        mzi_report(reporter, MZC_CODE_INPUT_TOO_LARGE, NULL, NULL,
                   "the input is longer than the limit of %zu MiB; is it the right file?",
                   limit / MEBIBYTE);
        status = mzi_reporter_status(reporter);
    }
    if (status == MZC_OK)
        status = decode(out, source.is_prose, reporter);
    if (status == MZC_OK)
        drop_final_ctrl_z(&out->span);
    else
        mzi_text_close(out);
    return status;
}

void mzi_text_close(struct text *text)
{
    int cause = errno; /* of a failed read; older C libraries let free() change it */
    mzi_buffer_release(&text->storage);
    errno = cause;
}
