#include "base/bytes.h"

void bytes_append(Bytes *bytes, const void *data, size_t size) {
    array_reserve(bytes, bytes->count + size);
    if (size)
        memcpy(bytes->items + bytes->count, data, size);
    bytes->count += size;
}

void bytes_put_unsigned(Bytes *bytes, uint64_t number) {
    for (; number >= 0x80; number >>= 7)
        array_push(bytes, (uint8_t)(number | 0x80));
    array_push(bytes, (uint8_t)number);
}

void bytes_put_signed(Bytes *bytes, int64_t number) {
    uint64_t doubled = (uint64_t)number << 1;
    bytes_put_unsigned(bytes, number < 0 ? ~doubled : doubled);
}

/* With the exponent in the low bytes, round numbers end in zeroes and are short. */
void bytes_put_double(Bytes *bytes, double number) {
    uint64_t bits;
    memcpy(&bits, &number, sizeof bits);
    bytes_put_unsigned(bytes, SWAP_BYTES_64(bits));
}

void bytes_put_text(Bytes *bytes, const char *text, size_t length) {
    bytes_put_unsigned(bytes, length);
    bytes_append(bytes, text, length);
    array_push(bytes, 0);
}

void bytes_put_name(Bytes *bytes, const char *name) {
    bytes_put_text(bytes, name, strlen(name));
}

static uint32_t fail(Reader *reader) {
    reader->failed = true;
    reader->left = 0;
    return 0;
}

uint64_t reader_unsigned(Reader *reader) {
    uint64_t number = 0;
    for (int shift = 0; shift < 64 && reader->left; shift += 7) {
        uint8_t byte = *reader->next++;
        reader->left--;
        number |= (uint64_t)(byte & 0x7f) << shift;
        if (byte < 0x80)
            return number;
    }
    return fail(reader);
}

int64_t reader_signed(Reader *reader) {
    uint64_t folded = reader_unsigned(reader);
    return (int64_t)(folded & 1 ? ~(folded >> 1) : folded >> 1);
}

double reader_double(Reader *reader) {
    uint64_t bits = SWAP_BYTES_64(reader_unsigned(reader));
    double number;
    memcpy(&number, &bits, sizeof number);
    return number;
}

uint32_t reader_below(Reader *reader, uint64_t limit) {
    uint64_t number = reader_unsigned(reader);
    return number < limit && number <= UINT32_MAX ? (uint32_t)number : fail(reader);
}

uint32_t reader_count(Reader *reader) {
    return reader_below(reader, reader->left + 1);
}

const char *reader_text(Reader *reader, size_t *length) {
    size_t size = reader_count(reader);
    const char *text = (const char *)reader->next;
    if (size < reader->left && text[size] == 0) {
        reader->next += size + 1;
        reader->left -= size + 1;
    } else {
        size = fail(reader);
        text = "";
    }
    if (length)
        *length = size;
    return text;
}
