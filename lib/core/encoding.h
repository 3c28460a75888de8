/* The encodings in which people save text, and their conversion to UTF-8. */
#ifndef MZI_CORE_ENCODING_H
#define MZI_CORE_ENCODING_H

#include "core/buffer.h"
#include "core/span.h"

enum encoding { ENCODING_UTF8, ENCODING_UTF16_LE, ENCODING_UTF16_BE };

/* DOS tools end a file with this, and append it as one byte whatever the encoding. */
enum { CTRL_Z = 0x1A };

/* Steps over a byte-order mark, and says what it stood for. No mark stands for UTF-8. */
enum encoding mzi_take_byte_order_mark(struct span *bytes);

/* Converts `bytes` and steps over them, but for a last character that is cut off. Half a surrogate
 * pair becomes U+FFFD. */
void mzi_convert_utf16(struct span *bytes, enum encoding encoding, struct buffer *out);

/* Converts every byte, or with `keep_utf8` only those that are no part of a UTF-8 character. */
void mzi_convert_windows_1252(struct span bytes, bool keep_utf8, struct buffer *out);

/* For prose that is not all UTF-8: whether some of it is, as when two editors have had a hand in
 * one file. Windows-1252 that spells a UTF-8 character by chance does not count. */
bool mzi_is_partly_utf8(struct span bytes);

#endif
