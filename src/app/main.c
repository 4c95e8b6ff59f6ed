#include "app/application.h"
#include "explain/language.h"

#include <glib/gi18n.h>
#include <signal.h>

int main(int argc, char **argv)
{
    /* A limit on the size of files should fail a save, as a full disk does, not end the game. */
    signal(SIGXFSZ, SIG_IGN);
    nf_language_init();
    g_set_application_name(_("Ninefold"));
    g_autoptr(NfApplication) application = nf_application_new();
    return g_application_run(G_APPLICATION(application), argc, argv);
}
