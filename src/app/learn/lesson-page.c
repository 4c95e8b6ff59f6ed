#include "app/learn/lesson-page.h"

#include "app/learn/exercise-job.h"
#include "app/table/table.h"
#include "app/widgets.h"
#include "explain/lessons.h"
#include "explain/technique-text.h"

#include <glib/gi18n.h>

struct _NfLessonPage {
    GtkBox parent_instance;
    AdwWindowTitle *title;
    NfTable *table;
    NfWorker *worker;
    NfTechnique technique;
    bool rules;
    NfExercise example;
    int stage; /* The lesson's own words take the place of a hint's first two stages. */
};

G_DEFINE_FINAL_TYPE(NfLessonPage, nf_lesson_page, GTK_TYPE_BOX)

static int count_stages(const NfLessonPage *self)
{
    return self->rules ? NF_RULES_STAGES : nf_count_stages(&self->example.step);
}

static NfStage own_stage(const NfLessonPage *self)
{
    if (self->rules)
        return nf_explain_rules(&self->example.position, self->stage);
    if (self->stage == 0)
        return (NfStage){
            _("The Idea"), g_strdup(nf_technique_idea(self->technique)), {.numbered = true}};
    g_auto(NfStage) where =
        nf_explain_stage(&self->example.position, &self->example.step, NF_STAGE_WHERE);
    return (NfStage){_("How to Spot It"),
                     g_strjoin("\n\n", nf_technique_spotting(self->technique), where.text, NULL),
                     where.drawing};
}

static void show_stage(NfLessonPage *self, int stage)
{
    const bool last = stage + 1 == count_stages(self);
    NfMessage message = {
        .buttons = {{_("Previous"), "page.backward", .icon = NF_BACK_ICON},
                    {_("Next"), "page.forward", !last},
                    {self->rules ? _("First Lesson") : _("Practise"), "page.go-on", last}}};
    self->stage = stage;
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "page.backward", stage > 0);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "page.forward", !last);
    if (!self->rules && stage >= NF_STAGE_REASONING) {
        nf_table_show_stage(self->table, &self->example.position, &self->example.step, stage,
                            &message);
        return;
    }
    g_auto(NfStage) own = own_stage(self);
    message.title = own.title;
    message.body = own.text;
    nf_table_draw(self->table, &own.drawing);
    nf_panel_show(nf_table_panel(self->table), &message);
}

static void show_example(gpointer page)
{
    NfLessonPage *self = page;
    const NfBoard board = nf_exercise_board(&self->example);
    nf_table_exhibit(self->table, &board);
    show_stage(self, 0);
}

static void start(NfLessonPage *self, NfTechnique technique, bool rules)
{
    self->technique = technique;
    self->rules = rules;
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "page.backward", FALSE);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "page.forward", FALSE);
    adw_window_title_set_title(self->title, rules ? _("The Rules") : nf_technique_name(technique));
    nf_exercise_job_start(self->worker,
                          (NfExerciseOrder){technique, true, &self->example, show_example});
}

void nf_lesson_page_teach(NfLessonPage *self, NfTechnique technique)
{
    start(self, technique, false);
}

void nf_lesson_page_teach_rules(NfLessonPage *self)
{
    start(self, NF_HIDDEN_SINGLE, true);
}

static void forward(NF_ACTION_PARAMETERS)
{
    show_stage(NF_LESSON_PAGE(widget), NF_LESSON_PAGE(widget)->stage + 1);
}

static void backward(NF_ACTION_PARAMETERS)
{
    show_stage(NF_LESSON_PAGE(widget), NF_LESSON_PAGE(widget)->stage - 1);
}

static void go_on(NF_ACTION_PARAMETERS)
{
    NfLessonPage *self = NF_LESSON_PAGE(widget);
    if (self->rules)
        nf_lesson_page_teach(self, NF_FULL_HOUSE);
    else
        gtk_widget_activate_action(widget, "win.practise", "s",
                                   nf_technique_info(self->technique)->id);
}

static void nf_lesson_page_dispose(GObject *object)
{
    NfLessonPage *self = NF_LESSON_PAGE(object);
    g_clear_pointer(&self->worker, nf_worker_free);
    nf_exercise_clear(&self->example);
    G_OBJECT_CLASS(nf_lesson_page_parent_class)->dispose(object);
}

static void nf_lesson_page_class_init(NfLessonPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = nf_lesson_page_dispose;
    nf_table_prepare_page(widget_class, NF_RESOURCE_PATH "/learn/lesson-page.ui");
    gtk_widget_class_bind_template_child(widget_class, NfLessonPage, title);
    gtk_widget_class_bind_template_child(widget_class, NfLessonPage, table);
    gtk_widget_class_install_action(widget_class, "page.forward", NULL, forward);
    gtk_widget_class_install_action(widget_class, "page.backward", NULL, backward);
    gtk_widget_class_install_action(widget_class, "page.go-on", NULL, go_on);
}

static void nf_lesson_page_init(NfLessonPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->worker = nf_worker_new(self, NULL);
    nf_table_exhibit(self->table, &(NfBoard){0});
}
