#include "app/dialogs/generate/parameter-row.h"

#include "app/widgets/controls.h"
#include "app/widgets/helpers.h"

#include <glib/gi18n.h>

struct _GsParameterRow {
  AdwActionRow parent_instance;

  const GsGeneratorParameter *parameter;
  GtkWidget *control; /* a spin button, a switch, or a box with a toggle for each cell value */
};

G_DEFINE_FINAL_TYPE (GsParameterRow, gs_parameter_row, ADW_TYPE_ACTION_ROW)

static guint edited_signal;

static void
gs_parameter_row_class_init (GsParameterRowClass *klass)
{
  edited_signal = g_signal_new ("edited", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 0);
}

static void
gs_parameter_row_init (GsParameterRow *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), FALSE);
}

static void
emit_edited (GsParameterRow *self)
{
  g_signal_emit (self, edited_signal, 0);
}

static GtkWidget *
new_number (GsParameterRow *self)
{
  GtkWidget *button = gtk_spin_button_new_with_range (GS_ANY, GS_MAX_SIDE * GS_MAX_SIDE, 1);

  g_object_set (button, "numeric", FALSE, "width-chars", 7, NULL);
  gs_spin_button_name_lowest (GTK_SPIN_BUTTON (button), _ ("Any"));
  g_signal_connect_swapped (button, "value-changed", G_CALLBACK (emit_edited), self);
  return button;
}

static GtkWidget *
new_switch (GsParameterRow *self)
{
  GtkWidget *toggle = gtk_switch_new ();

  adw_action_row_set_activatable_widget (ADW_ACTION_ROW (self), toggle);
  g_signal_connect_swapped (toggle, "notify::active", G_CALLBACK (emit_edited), self);
  return toggle;
}

static GtkWidget *
new_cells (GsParameterRow *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  gtk_widget_add_css_class (box, "linked");
  gtk_widget_add_css_class (box, "narrow-buttons");
  for (const char *cell = self->parameter->cells; *cell != '\0'; cell++) {
    const char label[] = { *cell, '\0' };
    GtkWidget *toggle = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", label, "active", TRUE, NULL);

    g_signal_connect_swapped (toggle, "toggled", G_CALLBACK (emit_edited), self);
    gtk_box_append (GTK_BOX (box), toggle);
  }
  return box;
}

GsParameterRow *
gs_parameter_row_new (const GsGeneratorParameter *parameter)
{
  GsParameterRow *self = g_object_new (GS_TYPE_PARAMETER_ROW, "title", _ (parameter->label), NULL);

  self->parameter = parameter;
  self->control = parameter->type == GS_GENERATOR_NUMBER   ? new_number (self)
                  : parameter->type == GS_GENERATOR_SWITCH ? new_switch (self)
                                                           : new_cells (self);
  gtk_widget_set_valign (self->control, GTK_ALIGN_CENTER);

  /* The row names its activatable widget itself. */
  if (parameter->type != GS_GENERATOR_SWITCH)
    gs_widget_set_accessible_name (self->control, _ (parameter->label));
  adw_action_row_add_suffix (ADW_ACTION_ROW (self), self->control);
  return self;
}

static GsGeneratorValue
get_value (GsParameterRow *self)
{
  if (self->parameter->type == GS_GENERATOR_NUMBER)
    return (GsGeneratorValue){ .number = gtk_spin_button_get_value_as_int (
                                   GTK_SPIN_BUTTON (self->control)) };
  if (self->parameter->type == GS_GENERATOR_SWITCH)
    return (GsGeneratorValue){ .on = gtk_switch_get_active (GTK_SWITCH (self->control)) };

  GsGeneratorValue value = { .cells = "" };
  guint n_chosen = 0;

  for (GtkWidget *toggle = gtk_widget_get_first_child (self->control); toggle != NULL;
       toggle = gtk_widget_get_next_sibling (toggle)) {
    if (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (toggle)))
      value.cells[n_chosen++] = gtk_button_get_label (GTK_BUTTON (toggle))[0];
  }
  return value;
}

gboolean
gs_parameter_row_read (GsParameterRow *self, GsGeneratorValue *value, GError **error)
{
  *value = get_value (self);
  if (self->parameter->type != GS_GENERATOR_CELLS || value->cells[0] != '\0')
    return TRUE;
  g_set_error (error, GS_ERROR, GS_ERROR_INVALID, _ ("Under “%s”, choose at least one"),
               _ (self->parameter->label));
  return FALSE;
}

void
gs_parameter_row_save (GsParameterRow *self, GVariantDict *settings)
{
  GsGeneratorValue value = get_value (self);
  GsGeneratorParameterType type = self->parameter->type;

  g_variant_dict_insert_value (settings, self->parameter->option,
                               type == GS_GENERATOR_NUMBER   ? g_variant_new_int32 (value.number)
                               : type == GS_GENERATOR_SWITCH ? g_variant_new_boolean (value.on)
                                                             : g_variant_new_string (value.cells));
}

void
gs_parameter_row_restore (GsParameterRow *self, GVariant *settings)
{
  const char *key = self->parameter->option;
  GsGeneratorParameterType type = self->parameter->type;
  GsGeneratorValue value;
  const char *cells;

  if (type == GS_GENERATOR_NUMBER && g_variant_lookup (settings, key, "i", &value.number)) {
    gtk_spin_button_set_value (GTK_SPIN_BUTTON (self->control), value.number);
  } else if (type == GS_GENERATOR_SWITCH && g_variant_lookup (settings, key, "b", &value.on)) {
    gtk_switch_set_active (GTK_SWITCH (self->control), value.on);
  } else if (type == GS_GENERATOR_CELLS && g_variant_lookup (settings, key, "&s", &cells)) {
    for (GtkWidget *toggle = gtk_widget_get_first_child (self->control); toggle != NULL;
         toggle = gtk_widget_get_next_sibling (toggle))
      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (toggle),
                                    strstr (cells, gtk_button_get_label (GTK_BUTTON (toggle))) !=
                                        NULL);
  }
}
