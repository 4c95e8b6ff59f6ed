/* Short ways to declare and to hear the plain signals by which models reach their views. */
#pragma once

#include <glib-object.h>

/* One that returns nothing, and has one parameter, or none for G_TYPE_NONE. */
static inline guint nf_signal_new(gpointer class, const char *name, GType parameter)
{
    return g_signal_new(name, G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                        G_TYPE_NONE, parameter != G_TYPE_NONE, parameter);
}

/* Calls the function with the listener and the signal's parameters, for as long as both objects
 * exist. */
#define nf_listen(source, signal, function, listener) \
    g_signal_connect_object(source, signal, G_CALLBACK(function), listener, G_CONNECT_SWAPPED)
