#include "app/dialogs/export/handout-options.h"

#include "app/widgets/helpers.h"

#include <glib/gi18n.h>

struct _GsHandoutOptions {
  GtkBox parent_instance;

  gboolean for_booklet;

  GtkEditable *cases;
  GtkSwitch *names;
  GtkSwitch *hints;
  GtkSpinButton *per_page;
  AdwComboRow *paper;
  GtkSwitch *goals;
  GtkSwitch *key;
  GtkSwitch *steps;
};

enum {
  PROP_FOR_BOOKLET = 1
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (GsHandoutOptions, gs_handout_options, GTK_TYPE_BOX)

const char *
gs_handout_options_get_cases (GsHandoutOptions *self)
{
  return gtk_editable_get_text (self->cases);
}

GsPageOptions
gs_handout_options_get_page (GsHandoutOptions *self)
{
  return (GsPageOptions){ .hints = gtk_switch_get_active (self->hints),
                          .names = gtk_switch_get_active (self->names) };
}

GsBookletOptions
gs_handout_options_get_booklet (GsHandoutOptions *self)
{
  return (GsBookletOptions){
    .paper = &gs_papers ()[adw_combo_row_get_selected (self->paper)],
    .per_page = gtk_spin_button_get_value_as_int (self->per_page),
    .goals = gtk_switch_get_active (self->goals),
    .names = gtk_switch_get_active (self->names),
    .key = gtk_switch_get_active (self->key),
    .steps = gtk_switch_get_active (self->steps),
  };
}

static gboolean
paper_to_position (GValue *value, GVariant *id, gpointer user_data)
{
  const GsPaper *paper = gs_paper_find (g_variant_get_string (id, NULL));

  g_value_set_uint (value, (paper != NULL ? paper : gs_paper_get_default ()) - gs_papers ());
  return TRUE;
}

static GVariant *
position_to_paper (const GValue *value, const GVariantType *type, gpointer user_data)
{
  guint position = g_value_get_uint (value);

  return g_variant_new_string (position != GTK_INVALID_LIST_POSITION ? gs_papers ()[position].id
                                                                     : "");
}

/* Like "1-4, 7". */
static char *
list_cases (const GArray *indexes)
{
  const guint *index = (const guint *) indexes->data;
  GString *list = g_string_new (NULL);

  for (guint first = 0, last; first < indexes->len; first = last + 1) {
    for (last = first; last + 1 < indexes->len && index[last + 1] == index[last] + 1;)
      last++;
    g_string_append_printf (list, "%s%u", first > 0 ? ", " : "", index[first] + 1);
    if (last > first)
      g_string_append_printf (list, "-%u", index[last] + 1);
  }
  return g_string_free (list, FALSE);
}

void
gs_handout_options_set_up (GsHandoutOptions *self, GSettings *settings, const GArray *selected)
{
  g_autofree char *cases = list_cases (selected);

  gtk_editable_set_text (self->cases, selected->len > 1 ? cases : "");
  g_settings_bind (settings, "export-hints", self->hints, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "export-per-page", self->per_page, "value", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "export-goals", self->goals, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "export-answer-key", self->key, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "export-steps", self->steps, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind_with_mapping (settings, "export-paper", self->paper, "selected",
                                G_SETTINGS_BIND_DEFAULT, paper_to_position, position_to_paper, NULL,
                                NULL);
}

static void
on_changed (GsHandoutOptions *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
gs_handout_options_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_boolean (value, GS_HANDOUT_OPTIONS (object)->for_booklet);
}

static void
gs_handout_options_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  GS_HANDOUT_OPTIONS (object)->for_booklet = g_value_get_boolean (value);
}

static void
gs_handout_options_class_init (GsHandoutOptionsClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = gs_handout_options_get_property;
  object_class->set_property = gs_handout_options_set_property;
  g_object_class_install_property (
      object_class, PROP_FOR_BOOKLET,
      g_param_spec_boolean ("for-booklet", NULL, NULL, FALSE, G_PARAM_READWRITE));
  changed_signal = g_signal_new ("changed", GS_TYPE_HANDOUT_OPTIONS, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, GS_RESOURCE_PATH
                                               "dialogs/export/handout-options.ui");
  gtk_widget_class_bind_template_child (widget_class, GsHandoutOptions, cases);
  gtk_widget_class_bind_template_child (widget_class, GsHandoutOptions, names);
  gtk_widget_class_bind_template_child (widget_class, GsHandoutOptions, hints);
  gtk_widget_class_bind_template_child (widget_class, GsHandoutOptions, per_page);
  gtk_widget_class_bind_template_child (widget_class, GsHandoutOptions, paper);
  gtk_widget_class_bind_template_child (widget_class, GsHandoutOptions, goals);
  gtk_widget_class_bind_template_child (widget_class, GsHandoutOptions, key);
  gtk_widget_class_bind_template_child (widget_class, GsHandoutOptions, steps);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
}

static void
gs_handout_options_init (GsHandoutOptions *self)
{
  g_autoptr (GtkStringList) papers = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  for (const GsPaper *paper = gs_papers (); paper->id != NULL; paper++)
    gtk_string_list_append (papers, paper->name);
  adw_combo_row_set_model (self->paper, G_LIST_MODEL (papers));
  gtk_spin_button_set_range (self->per_page, 1, GS_MAX_PUZZLES_A_PAGE);
}
