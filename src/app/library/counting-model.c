#include "app/library/counting-model.h"

struct _NfCountingModel {
    GObject parent_instance;
    guint count;
};

static GType get_item_type(G_GNUC_UNUSED GListModel *model)
{
    return G_TYPE_OBJECT;
}

static guint get_n_items(GListModel *model)
{
    return NF_COUNTING_MODEL(model)->count;
}

static gpointer get_item(GListModel *model, guint position)
{
    return position < get_n_items(model) ? g_object_new(G_TYPE_OBJECT, NULL) : NULL;
}

static void list_model_init(GListModelInterface *iface)
{
    iface->get_item_type = get_item_type;
    iface->get_n_items = get_n_items;
    iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(NfCountingModel, nf_counting_model, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

void nf_counting_model_set_count(NfCountingModel *self, guint count)
{
    const guint kept = MIN(count, self->count);
    const guint removed = self->count - kept;
    self->count = count;
    if (removed > 0 || count > kept)
        g_list_model_items_changed(G_LIST_MODEL(self), kept, removed, count - kept);
}

static void nf_counting_model_class_init(G_GNUC_UNUSED NfCountingModelClass *class)
{
}

static void nf_counting_model_init(G_GNUC_UNUSED NfCountingModel *self)
{
}
