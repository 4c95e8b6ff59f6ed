#include "app/latin-key.h"

#include <stdbool.h>

/* Keycodes number the keys by their places, alike on X11 and Wayland. */
static const struct {
    guint first_keycode;
    const char *keyvals;
} qwerty_rows[] = {{24, "qwertyuiop"}, {38, "asdfghjkl"}, {52, "zxcvbnm,"}};

static guint on_qwerty(guint keycode, guint otherwise)
{
    for (gsize row = 0; row < G_N_ELEMENTS(qwerty_rows); row++) {
        const guint first = qwerty_rows[row].first_keycode;
        if (keycode >= first && keycode < first + strlen(qwerty_rows[row].keyvals))
            return (guint)qwerty_rows[row].keyvals[keycode - first];
    }
    return otherwise;
}

static guint on_latin_layout(GdkDisplay *display, guint keycode, guint otherwise)
{
    g_autofree guint *keyvals = NULL;
    int count = 0;
    gdk_display_map_keycode(display, keycode, NULL, &keyvals, &count);
    for (int i = 0; i < count; i++)
        if (keyvals[i] >= GDK_KEY_a && keyvals[i] <= GDK_KEY_z)
            return keyvals[i];
    return otherwise;
}

static bool has_latin_layout(GdkDisplay *display)
{
    g_autofree GdkKeymapKey *keys = NULL;
    int count = 0;
    gdk_display_map_keyval(display, GDK_KEY_a, &keys, &count);
    return count > 0;
}

static bool is_of_another_script(guint keyval)
{
    const GUnicodeScript script = g_unichar_get_script(gdk_keyval_to_unicode(keyval));
    return script != G_UNICODE_SCRIPT_LATIN && script != G_UNICODE_SCRIPT_COMMON;
}

guint nf_latin_keyval(GdkEvent *event)
{
    GdkDisplay *display = gdk_event_get_display(event);
    const guint keycode = gdk_key_event_get_keycode(event);
    const guint keyval = gdk_keyval_to_lower(gdk_key_event_get_keyval(event));
    if (!has_latin_layout(display))
        return on_qwerty(keycode, keyval);
    return is_of_another_script(keyval) ? on_latin_layout(display, keycode, keyval) : keyval;
}
