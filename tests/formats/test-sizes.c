/* The text parser at the sizes that the reader does not ask it for. */
#include "formats/text/text.h"

#include "support/check.h"

typedef struct {
    const char *before_row;
    const char *between;
    const char *after_row;
    const char *blank;
} Shape;

static const Shape shapes[] = {
    {"", "", "", "."},         {"", "", "\n", "."},    {"", " ", "\n", "0"},
    {"", ",", "\n", ""},       {"[", ", ", "],", "0"}, {"| ", " | ", " |\n", " "},
    {"\"", "", "\" +\n", "_"},
};

static int digit_at(int row, int column, int size)
{
    return (row + column) % 3 == 0 ? 0 : (2 * row + column) % size + 1;
}

static char *write_grid(const Shape *shape, int size)
{
    GString *text = g_string_new(NULL);
    for (int row = 0; row < size; row++) {
        g_string_append(text, shape->before_row);
        for (int column = 0; column < size; column++) {
            const char digit[] = {(char)('0' + digit_at(row, column, size)), '\0'};
            g_string_append(text, digit[0] != '0' ? digit : shape->blank);
            g_string_append(text, column < size - 1 ? shape->between : shape->after_row);
        }
    }
    return g_string_free(text, FALSE);
}

/* The text must hold one puzzle or one problem. */
static NfFinding parse(const char *text, int size)
{
    NfFindings findings = nf_findings_new();
    findings.size = size;
    NfTextParser *parser = nf_text_parser_new(&findings);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    NfFinding finding = {0};
    int count = 0;
    for (GStrv line = lines; *line != NULL; line++)
        for (nf_text_parser_feed(parser, *line); nf_text_parser_is_busy(parser);) {
            count += nf_findings_take(&findings, &finding);
            nf_text_parser_go_on(parser);
        }
    nf_text_parser_finish(parser);
    while (nf_findings_take(&findings, &finding))
        count++;
    nf_text_parser_free(parser);
    nf_findings_clear(&findings);
    if (count != 1)
        fail_msg("%d findings in:\n%s", count, text);
    return finding;
}

static void every_shape_reads_at_every_size(G_GNUC_UNUSED void **state)
{
    static const int sizes[] = {4, 6, 8, 9};
    for (const int *size = sizes; size < sizes + G_N_ELEMENTS(sizes); size++) {
        NfGrid expected = {0};
        for (int i = 0; i < *size * *size; i++)
            expected.digits[nf_cell_at(i / *size, i % *size)] =
                (NfDigit)digit_at(i / *size, i % *size, *size);
        for (const Shape *shape = shapes; shape < shapes + G_N_ELEMENTS(shapes); shape++) {
            g_autofree char *text = write_grid(shape, *size);
            const NfFinding finding = parse(text, *size);
            if (finding.problem != NULL || !nf_grid_equal(&finding.puzzle.givens, &expected))
                fail_msg("Misread:\n%s", text);
        }
    }
}

static void a_digit_too_large_for_the_size_is_refused(G_GNUC_UNUSED void **state)
{
    static const char *const texts[] = {"1..4\n27..\n..2.\n3..1\n", "1..4.7....2.3..1",
                                        "1,,,4\n2,7,,\n,,2,\n3,,,1\n"};
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(GError) problem = parse(texts[i], 4).problem;
        assert_true(g_error_matches(problem, NF_FORMAT_ERROR, NF_FORMAT_ERROR_NEAR_MISS));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shape_reads_at_every_size),
        cmocka_unit_test(a_digit_too_large_for_the_size_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
