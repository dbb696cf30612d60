/* Wrapping and revealing text, and the three forms of a BMFont's file. */
#include "render/text.h"

#include "render/bmfont.h"
#include "support.h"

static int set_up(__attribute__((unused)) void **state) {
    return !font_open(FONT, &(Error){0});
}

static TextStyle wrapping_at(double width) {
    TextStyle style = text_style(font_builtin());
    style.width = width;
    return style;
}

/* The lines, with | between them. */
static const char *wrapped(const char *text, int columns, Arena *arena) {
    TextStyle style = wrapping_at(columns * GLYPH_WIDTH);
    const char *all = "";
    for (TextLine line; text; text = line.next) {
        line = text_first_line(text, &style);
        all = arena_format(arena, "%s%.*s%s", all, (int)line.bytes, text, line.next ? "|" : "");
    }
    return all;
}

TEST(words_wrap_as_they_would_by_counting_columns) {
    for (int seed = 0; seed < 300; seed++) {
        Random random = random_seeded((uint64_t)seed);
        Arena arena = {0};
        const char *text = "", *model = "";
        int columns = roll(&random, 8, 30), used = 0;
        for (int word = 0; word < 20; word++) {
            int length = roll(&random, 1, 8);
            bool fits = used + 1 + length <= columns;
            text = arena_format(&arena, "%s%s%.*s", text, word ? " " : "", length, "abcdefgh");
            model = arena_format(&arena, "%s%s%.*s", model,
                                 !word  ? ""
                                 : fits ? " "
                                        : "|",
                                 length, "abcdefgh");
            used = word && fits ? used + 1 + length : length;
        }
        expect(strcmp(wrapped(text, columns, &arena), model) == 0, "seed %d", seed);
        arena_free(&arena);
    }
}

TEST(lines_break_where_a_reader_expects) {
    static const struct {
        const char *text, *lines;
        int columns;
    } CASES[] = {
        {"", "", 4},
        {"a\n\nb\n", "a||b|", 4},
        {"ab    cd", "ab|cd", 4},
        {"  ab cd", "  ab|cd", 5},
        {"abcd  \nef", "abcd|ef", 4},
        {"a abcdefghij", "a|abcd|efgh|ij", 4},
        {"well-known", "well-|known", 8},
        {"at -12", "at|-12", 5},
        {"a b\u00a0cd", "a|b\u00a0cd", 5},
        {"ab\u200bcde", "ab\u200b|cde", 4},
        {"abq\u0301c", "abq\u0301|c", 3},
        {"一二三。四", "一二|三。四", 6},
        {"一二「三」", "一二|「三」", 6},
        {"한글 한글", "한글|한글", 7},
        {"中文", "中|文", 1},
    };
    Arena arena = {0};
    for (size_t i = 0; i < COUNT(CASES); i++)
        assert_string_equal(wrapped(CASES[i].text, CASES[i].columns, &arena), CASES[i].lines);
    arena_free(&arena);
}

TEST(revealing_adds_one_letter_at_a_time_and_moves_none) {
    static const char TEXT[] = "The q\u0301uick  brown\r\nfox e\u0301at 中文字";
    static const char INKED[] = "1110211110011111011101110111"; /* quads for each letter */
    TextStyle style = wrapping_at(10 * GLYPH_WIDTH);
    style.align = ALIGN_CENTER;
    DrawList whole = {.screen = {400, 400, 1, 1}}, part = whole;
    text_draw(&whole, vec2(200, 0), 1, TEXT, &style);
    size_t letters = text_measure(TEXT, &style).letters, quads = 0;
    assert_int_equal(letters, strlen(INKED));
    for (size_t shown = 0; shown <= letters; shown++) {
        draw_list_clear(&part);
        style.reveal = (double)shown + 0.5;
        text_draw(&part, vec2(200, 0), 1, TEXT, &style);
        expect(part.quads.count == quads, "%zu letters", shown);
        for (size_t i = 0; i < quads; i++)
            assert_memory_equal(&part.quads.items[i].rect, &whole.quads.items[i].rect,
                                sizeof(Rect));
        quads += shown < letters ? (size_t)(INKED[shown] - '0') : 0;
    }
    array_free(&whole.quads);
    array_free(&part.quads);
}

static const char AS_TEXT[] =
    "\xef\xbb\xbfinfo face=\"A B\" size=-9 padding=0,0,0,0\r\n"
    "common lineHeight=12\tbase=9 pages=1 packed=0 \r\n"
    "page id=0 file=\"my pagé.png\"\r\nchars count=2\r\n"
    "char id=34 letter=\"\"\" x=1 y=2 width=3 height=4 xoffset=-1 yoffset=5 xadvance=6 page=0\r\n"
    "char id=20013 x=300 y=0 width=0 height=0 xoffset=0 yoffset=0 xadvance=7 page=0\r\n"
    "kerning first=34 second=20013 amount=-2\r\n";

static const char AS_XML[] =
    "<?xml version=\"1.0\"?>\n<font><info face='A > B'/>\n<common lineHeight=\"12\"\n base=\"9\"/>"
    "<pages><page id=\"0\" file=\"my pagé.png\" /></pages><chars count=\"2\">"
    "<char id='34' letter=\">\" x=\"1\" y=\"2\" width=\"3\" height=\"4\" xoffset=\"-1\" "
    "yoffset=\"5\" xadvance=\"6\"/><char id=\"20013\" x=\"300\" y=\"0\" width=\"0\" height=\"0\" "
    "xoffset=\"0\" yoffset=\"0\" xadvance=\"7.0\"/></chars>"
    "<kernings><kerning first=\"34\" second=\"20013\" amount=\"-2\"/></kernings></font>";

static const char AS_BINARY[] = "BMF\3"
                                "\2\17\0\0\0\14\0\11\0\0\2\0\2\1\0\0\0\0\0\0"
                                "\3\15\0\0\0my pagé.png\0"
                                "\4\50\0\0\0"
                                "\42\0\0\0\1\0\2\0\3\0\4\0\377\377\5\0\6\0\0\17"
                                "\55\116\0\0\54\1\0\0\0\0\0\0\0\0\0\0\7\0\0\17"
                                "\5\12\0\0\0\42\0\0\0\55\116\0\0\376\377";

static bool parse(BmFont *font, const char *file, size_t size, Error *error) {
    return bmfont_parse(font, &(Bytes){(uint8_t *)file, .count = size}, "a.fnt", error);
}

TEST(each_form_of_a_bmfont_gives_the_same_font) {
    const struct {
        const char *file;
        size_t size;
    } forms[] = {{AS_TEXT, sizeof AS_TEXT}, {AS_XML, sizeof AS_XML}, {AS_BINARY, sizeof AS_BINARY}};
    const BmCharacter characters[] = {{34, {1, 2, 3, 4}, -1, 5, 6, 0},
                                      {20013, {300, 0, 0, 0}, 0, 0, 7, 0}};
    for (size_t i = 0; i < COUNT(forms); i++) {
        BmFont font;
        Error error;
        expect(parse(&font, forms[i].file, forms[i].size - 1, &error), "%s", error.text);
        assert_true(font.line_height == 12 && font.base == 9);
        assert_string_equal(font.pages[0], "my pagé.png");
        assert_true(font.characters.count == 2 && font.kernings.count == 1);
        assert_memory_equal(font.characters.items, characters, sizeof characters);
        assert_memory_equal(font.kernings.items, &((BmKerning){34, 20013, -2}), sizeof(BmKerning));
        bmfont_free(&font);
    }
}

static void expect_refusal(const char *file, size_t size, const char *message) {
    BmFont font;
    Error error = {""};
    expect(!parse(&font, file, size, &error) && strstr(error.text, message), "%.*s: %s", (int)size,
           file, error.text);
    bmfont_free(&font);
}

TEST(a_bmfont_that_is_cut_short_is_named_as_that) {
    enum { KERNING_BLOCK_SIZE = 15 };
    for (size_t size = 0; size < sizeof AS_XML - 1; size++)
        expect_refusal(AS_XML, size, "ends too soon");
    for (size_t size = 0; size < sizeof AS_BINARY - 1; size++)
        if (size != sizeof AS_BINARY - 1 - KERNING_BLOCK_SIZE)
            expect_refusal(AS_BINARY, size, "ends too soon");
    for (size_t size = 0; AS_TEXT + size < strstr(AS_TEXT, "xadvance"); size++)
        expect_refusal(AS_TEXT, size, "ends too soon");
}

TEST(a_bad_bmfont_is_refused_with_its_line_and_the_cause) {
#define COMMON "common lineHeight=8 base=7\n"
#define CHAR "char id=65 x=0 y=0 width=1 height=1 xoffset=0 yoffset=0 xadvance=1"
    static const char *const CASES[][2] = {
        {COMMON "\nchar id=65 x=0\n", "a.fnt:3: this char has no y"},
        {COMMON "kerning first=a second=1 amount=1\n", "a.fnt:2: the first of a kerning must be"},
        {"common lineHeight=9999 base=7\n", "from 1 to 1024"},
        {"common lineHeight=8 base=7 packed=1\n", "packed into colour channels"},
        {COMMON CHAR " page=1\n", "character 65 is on page 1, which"},
        {COMMON "page id=0 file=a.png\nchars count=9\n" CHAR "\n", "ends too soon"},
        {"{\"pages\": []}", "JSON"},
        {"\xff\xfei", "UTF-16"},
        {"BMF\2", "version 2"},
        {"Some other file\n", "not a BMFont"},
    };
    for (size_t i = 0; i < COUNT(CASES); i++)
        expect_refusal(CASES[i][0], strlen(CASES[i][0]), CASES[i][1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(words_wrap_as_they_would_by_counting_columns),
        cmocka_unit_test(lines_break_where_a_reader_expects),
        cmocka_unit_test(revealing_adds_one_letter_at_a_time_and_moves_none),
        cmocka_unit_test(each_form_of_a_bmfont_gives_the_same_font),
        cmocka_unit_test(a_bmfont_that_is_cut_short_is_named_as_that),
        cmocka_unit_test(a_bad_bmfont_is_refused_with_its_line_and_the_cause),
    };
    return cmocka_run_group_tests(tests, set_up, NULL);
}
