#include "formats/text/text.h"

#include "formats/text/arrays.h"
#include "formats/text/block.h"
#include "formats/text/one-line.h"

#define FULL_WIDTH_FIRST 0xFF01
#define FULL_WIDTH_LAST 0xFF5E
#define BOX_DRAWING_FIRST 0x2500
#define BOX_DRAWING_LAST 0x257F

struct NfTextParser {
    NfSequence sequence;
    NfBlock block;
    NfArrayScanner arrays;
    GString *plain;
    gint64 link_line; /* Of a link without a puzzle, which matters if nothing else turns up. */
};

NfTextParser *nf_text_parser_new(NfFindings *findings)
{
    NfTextParser *parser = g_new0(NfTextParser, 1);
    parser->sequence.findings = findings;
    parser->block.sequence = &parser->sequence;
    parser->arrays.sequence = &parser->sequence;
    parser->plain = g_string_new(NULL);
    return parser;
}

void nf_text_parser_free(NfTextParser *parser)
{
    g_string_free(parser->plain, TRUE);
    g_free(parser);
}

static bool is_among(const char *characters, gunichar character)
{
    return g_utf8_strchr(characters, -1, character) != NULL;
}

/* What input methods, word processors and fancy frames make of the ASCII that was meant. */
static void append_plain(GString *line, gunichar character)
{
    if (character >= FULL_WIDTH_FIRST && character <= FULL_WIDTH_LAST)
        g_string_append_c(line, (char)('!' + character - FULL_WIDTH_FIRST));
    else if (g_unichar_isdigit(character))
        g_string_append_c(line, (char)('0' + g_unichar_digit_value(character)));
    else if (g_unichar_type(character) == G_UNICODE_SPACE_SEPARATOR)
        g_string_append_c(line, ' ');
    else if (is_among("│┃║┆┇┊┋╎╏¦", character))
        g_string_append_c(line, '|');
    else if (character >= BOX_DRAWING_FIRST && character <= BOX_DRAWING_LAST)
        g_string_append_c(line, '+');
    else if (is_among("·•・。□", character))
        g_string_append_c(line, '.');
    else if (is_among("“”‘’", character))
        g_string_append_c(line, '"');
    else if (is_among("…", character))
        g_string_append(line, "...");
    else if (!g_unichar_iszerowidth(character))
        g_string_append_unichar(line, character);
}

static const char *make_plain(NfTextParser *parser, const char *line)
{
    if (g_str_is_ascii(line))
        return line;
    g_string_truncate(parser->plain, 0);
    for (; *line != '\0'; line = g_utf8_next_char(line))
        append_plain(parser->plain, g_utf8_get_char(line));
    return parser->plain->str;
}

static void end_grids(NfTextParser *parser)
{
    nf_block_end(&parser->block);
    nf_arrays_end(&parser->arrays);
}

static void read_one_line(NfTextParser *parser, const char *line, NfLineFunc read)
{
    end_grids(parser);
    nf_sequence_end(&parser->sequence);
    read(line, &parser->sequence);
}

static bool is_comment(const char *text)
{
    return text[0] == '#' || text[0] == '%' || g_str_has_prefix(text, "//");
}

static void read_text(NfTextParser *parser, const char *text)
{
    nf_block_end(&parser->block);
    if (!nf_sequence_add_line(&parser->sequence, text) && strstr(text, "://") != NULL)
        parser->link_line = parser->sequence.findings->line;
}

void nf_text_parser_feed(NfTextParser *parser, const char *line)
{
    if (parser->block.count == 0 && nf_arrays_idle(&parser->arrays) &&
        nf_read_bare_line(line, &parser->sequence))
        return;

    line = make_plain(parser, line);
    const char *text = line + strspn(line, " \t");
    const NfLineFunc read = nf_line_recognise(text, is_comment(text));
    NfRow row;
    if (read != NULL)
        read_one_line(parser, text, read);
    else if (is_comment(text) && !nf_row_has_marked_start(text))
        return;
    else if (nf_arrays_feed(&parser->arrays, text))
        nf_block_end(&parser->block);
    else if (nf_row_parse(line, &row))
        nf_block_add(&parser->block, &row);
    else if (nf_line_is_rule(text))
        nf_block_pause(&parser->block);
    else
        read_text(parser, text);
}

void nf_text_parser_finish(NfTextParser *parser)
{
    NfFindings *findings = parser->sequence.findings;
    end_grids(parser);
    nf_sequence_end(&parser->sequence);
    if (!findings->any && parser->link_line != 0) {
        findings->line = parser->link_line;
        nf_found_link_without_puzzle(findings);
    }
}
