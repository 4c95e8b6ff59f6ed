#include "game/input/controller.h"

#include "jobs/signals.h"

G_DEFINE_ABSTRACT_TYPE(NfController, nf_controller, G_TYPE_OBJECT)

static guint changed_signal;

void nf_controller_press(NfController *self, const NfPress *press)
{
    NF_CONTROLLER_GET_CLASS(self)->press(self, press);
    nf_controller_changed(self);
}

void nf_controller_drag(NfController *self, NfCell cell)
{
    NF_CONTROLLER_GET_CLASS(self)->drag(self, cell);
    nf_controller_changed(self);
}

bool nf_controller_key(NfController *self, const NfKey *key)
{
    const bool used = NF_CONTROLLER_GET_CLASS(self)->key(self, key);
    if (used)
        nf_controller_changed(self);
    return used;
}

NfControllerView nf_controller_view(NfController *self)
{
    return NF_CONTROLLER_GET_CLASS(self)->view(self);
}

void nf_controller_changed(NfController *self)
{
    g_signal_emit(self, changed_signal, 0);
}

static void nf_controller_class_init(NfControllerClass *class)
{
    changed_signal = nf_signal_new(class, "changed", G_TYPE_NONE);
}

static void nf_controller_init(G_GNUC_UNUSED NfController *self)
{
}
