#include "game/supply.h"

#include "game/chance.h"
#include "jobs/signals.h"
#include "jobs/worker.h"

#include <glib/gi18n.h>

typedef struct {
    NfRecipe recipe;
    NfGenerated puzzle;
    bool found;
} Order;

struct _NfSupply {
    GObject parent_instance;
    NfWorker *order_worker;
    NfWorker *stock_worker;
    Order stock[NF_LEVELS];
};

G_DEFINE_FINAL_TYPE(NfSupply, nf_supply, G_TYPE_OBJECT)

static guint delivered_signal;
static guint failed_signal;
static guint busy_signal;

static void generate(gpointer data, const NfStop *stop)
{
    Order *order = data;
    NfRandom random = nf_random_by_chance();
    order->found = nf_generate(&order->recipe, &random, &order->puzzle, stop->cancel);
}

static void put_in_stock(gpointer supply, gpointer data)
{
    const Order *order = data;
    NF_SUPPLY(supply)->stock[order->recipe.level] = *order;
    if (order->found)
        nf_supply_stock_up(supply);
}

void nf_supply_stock_up(NfSupply *self)
{
    static const NfJobKind kind = {sizeof(Order), generate, put_in_stock};
    for (NfLevel level = 0; level < NF_LEVELS && !nf_worker_is_running(self->stock_worker); level++)
        if (!self->stock[level].found)
            nf_worker_start(self->stock_worker, &kind, &(Order){{level}});
}

static void deliver(gpointer supply, gpointer data)
{
    const Order *order = data;
    g_autoptr(NfRecord) record = order->found ? nf_record_new_generated(&order->puzzle) : NULL;
    if (record != NULL)
        g_signal_emit(supply, delivered_signal, 0, record);
    else
        g_signal_emit(supply, failed_signal, 0);
    nf_supply_stock_up(supply);
}

bool nf_supply_has_in_stock(NfSupply *self, const NfRecipe *recipe)
{
    return recipe->level != NF_ANY_LEVEL && recipe->givens == NF_ANY_GIVENS &&
           recipe->symmetry == NF_SYMMETRY_ROTATIONAL && !recipe->by_technique &&
           self->stock[recipe->level].found;
}

void nf_supply_order(NfSupply *self, const NfRecipe *recipe)
{
    static const NfJobKind kind = {sizeof(Order), generate, deliver, NULL, N_("Making a puzzle…")};
    if (!nf_supply_has_in_stock(self, recipe)) {
        nf_worker_start(self->order_worker, &kind, &(Order){*recipe});
        return;
    }
    Order order = self->stock[recipe->level];
    self->stock[recipe->level].found = false;
    nf_supply_cancel(self);
    deliver(self, &order);
}

void nf_supply_cancel(NfSupply *self)
{
    nf_worker_cancel(self->order_worker);
}

bool nf_supply_has_order(NfSupply *self)
{
    return nf_worker_is_running(self->order_worker);
}

NfSupply *nf_supply_new(void)
{
    return g_object_new(NF_TYPE_SUPPLY, NULL);
}

static void tell_busy(gpointer supply, const char *text)
{
    g_signal_emit(supply, busy_signal, 0, text);
}

static void nf_supply_finalize(GObject *object)
{
    nf_worker_free(NF_SUPPLY(object)->order_worker);
    nf_worker_free(NF_SUPPLY(object)->stock_worker);
    G_OBJECT_CLASS(nf_supply_parent_class)->finalize(object);
}

static void nf_supply_class_init(NfSupplyClass *class)
{
    G_OBJECT_CLASS(class)->finalize = nf_supply_finalize;
    delivered_signal = nf_signal_new(class, "delivered", G_TYPE_POINTER);
    failed_signal = nf_signal_new(class, "failed", G_TYPE_NONE);
    busy_signal = nf_signal_new(class, "busy", G_TYPE_STRING);
}

static void nf_supply_init(NfSupply *self)
{
    self->order_worker = nf_worker_new(self, tell_busy);
    self->stock_worker = nf_worker_new(self, NULL);
}
