/* The application: one instance, with one window. */
#pragma once

#include <adwaita.h>

#define NF_TYPE_APPLICATION (nf_application_get_type())
G_DECLARE_FINAL_TYPE(NfApplication, nf_application, NF, APPLICATION, AdwApplication)

NfApplication *nf_application_new(void);
