/* The encodings in which people save text, and their conversion to UTF-8. */
#ifndef MZI_CORE_ENCODING_H
#define MZI_CORE_ENCODING_H

#include "core/buffer.h"
#include "core/span.h"

enum encoding { ENCODING_UTF8, ENCODING_UTF16_LE, ENCODING_UTF16_BE };

enum { CTRL_Z = 0x1A };

/* Steps over a byte-order mark, and says what it stood for. No mark stands for UTF-8. */
enum encoding mzi_take_byte_order_mark(struct span *bytes);

/* Converts `bytes` and steps over them, but for a last character that is cut off. Half a surrogate
 * pair becomes U+FFFD. */
void mzi_convert_utf16(struct span *bytes, enum encoding encoding, struct buffer *out);

void mzi_convert_windows_1252(struct span bytes, struct buffer *out);

#endif
