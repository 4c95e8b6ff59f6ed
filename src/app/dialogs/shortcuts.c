#include "app/compat/compat.h"
#include "app/dialogs/dialogs.h"

#include <glib/gi18n.h>

static const NfShortcut shortcuts[] = {
    {N_("Board"), NULL},
    {N_("Move"), "Left Right"},
    {N_("Select Several Cells"), "<Shift>Right"},
    {N_("Select Nothing"), "Escape"},
    {N_("Enter a Digit"), "1...9"},
    {N_("Toggle a Note"), "<Control>1"},
    {N_("Notes On or Off"), "n e"},
    {N_("Place a Lone Note"), "Return"},
    {N_("Erase"), "Delete 0"},
    {N_("Take a Colour"), "<Alt>1"},
    {N_("Colour the Selection"), "space"},
    {N_("Read Out Row, Column or Box"), "r c b"},
    {N_("Game"), NULL},
    {N_("New Game"), "<Control>n"},
    {N_("Enter a Puzzle"), "<Control>e"},
    {N_("Undo"), "<Control>z"},
    {N_("Redo"), "<Control>y"},
    {N_("Hint"), "h"},
    {N_("Walk Through"), "<Control>t"},
    {N_("Check"), "<Control>k"},
    {N_("Solve"), "<Control>Return"},
    {N_("Fill All Notes"), "<Control>f"},
    {N_("Pause"), "p"},
    {N_("General"), NULL},
    {N_("Learn"), "F1"},
    {N_("Daily Puzzle"), "<Control>d"},
    {N_("Games"), "<Control>g"},
    {N_("Open"), "<Control>o"},
    {N_("Export"), "<Control>s"},
    {N_("Print"), "<Control>p"},
    {N_("Copy"), "<Control>c"},
    {N_("Paste"), "<Control>v"},
    {N_("Back"), "<Alt>Left"},
    {N_("Preferences"), "<Control>comma"},
    {N_("Keyboard Shortcuts"), "<Control>question"},
    {N_("Quit"), "<Control>q"},
};

void nf_show_shortcuts(GtkWidget *parent)
{
    nf_compat_present_shortcuts(parent, shortcuts, G_N_ELEMENTS(shortcuts));
}
