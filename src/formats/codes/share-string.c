/* `#`, how often each digit is given, and then the givens' places, digit by digit. Each character
 * packs two numbers a and b as 33 + a + 9b. */
#include "formats/codes/codes.h"

#define COUNT_CHARACTERS 5
#define FEWEST_GIVENS 8

static int unpack(char character)
{
    return character - '!';
}

bool nf_share_string_decode(const char *text, NfGrid *givens)
{
    const size_t length = strcspn(text, " \t");
    if (text[0] != '#' || length < 1 + COUNT_CHARACTERS + FEWEST_GIVENS ||
        text[length + strspn(text + length, " \t")] != '\0' ||
        unpack(text[COUNT_CHARACTERS]) > NF_SIZE)
        return false;
    const char *place = text + 1 + COUNT_CHARACTERS;
    for (NfDigit digit = 1; digit <= NF_SIZE; digit++) {
        const int pair = unpack(text[(digit + 1) / 2]);
        const int count = digit == NF_SIZE ? pair
                          : digit % 2 == 1 ? pair % NF_SIZE
                                           : pair / NF_SIZE;
        for (int i = 0; i < count; i++) {
            const int packed = unpack(*place++);
            if (packed < 0 || packed >= NF_CELLS)
                return false;
            NfDigit *cell = &givens->digits[nf_cell_at(packed % NF_SIZE, packed / NF_SIZE)];
            if (*cell != NF_NO_DIGIT)
                return false;
            *cell = digit;
        }
    }
    return place == text + length;
}
