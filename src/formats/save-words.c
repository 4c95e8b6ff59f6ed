#include "formats/save-words.h"

#include "formats/credit.h"

void nf_bars_write(GString *text, const NfBars *bars)
{
    for (NfCell cell = 0; cell < NF_CELLS; cell++) {
        if (cell > 0)
            g_string_append_c(text, ',');
        NF_FOR_EACH_DIGIT (digit, bars->digits[cell])
            g_string_append_c(text, (char)('0' + digit));
    }
}

bool nf_bars_read(const char *word, NfBars *bars)
{
    NfBars read = {0};
    for (NfCell cell = 0; cell < NF_CELLS; cell++) {
        if (cell > 0 && *word++ != ',')
            return false;
        for (; *word >= '1' && *word <= '9'; word++)
            read.digits[cell] |= nf_digits_of((NfDigit)(*word - '0'));
    }
    *bars = read;
    return *word == '\0' || *word == ' ';
}

/* With its spaces escaped, no credit can pass for another word, or for the start of a save. */
void nf_credit_write(GString *text, const char *credit)
{
    g_string_append_uri_escaped(text, credit, G_URI_RESERVED_CHARS_ALLOWED_IN_PATH, TRUE);
}

char *nf_credit_read(const char *word)
{
    g_autofree char *text = g_uri_unescape_string(word, NULL);
    return nf_credit_clean(text);
}
