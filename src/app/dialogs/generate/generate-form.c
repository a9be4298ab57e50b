#include "app/dialogs/generate/generate-form.h"

#include "app/dialogs/generate/parameter-row.h"
#include "app/widgets/controls.h"
#include "app/widgets/helpers.h"
#include "lib/reason/reasoner.h"
#include "lib/setter/setter.h"

#include <glib/gi18n.h>

#define SETTINGS_KEY "generate-settings"

typedef enum {
  MODE_PUZZLE,
  MODE_RANDOM,
  MODE_ANSWER,
  MODE_TEST_SET,
  N_MODES,
} Mode;

struct _GsGenerateForm {
  AdwBin parent_instance;

  GsWorkspace *workspace;
  const GsSetter *setter;
  GsParameterRow *parameters[GS_MAX_GENERATOR_PARAMETERS];
  gboolean is_ready; /* FALSE while it is being filled in */

  GtkWidget *modes;
  GtkWidget *test_set_note;
  GtkLabel *difficulty_note;
  GtkWidget *case_rows;
  GtkWidget *board_rows;
  GtkListBox *more_rows;
  AdwComboRow *difficulty;
  AdwComboRow *last_difficulty;
  AdwComboRow *symmetry;
  GtkEditable *answer;
  GtkSpinButton *puzzle_answer;
  GtkSpinButton *count;
  GtkSwitch *from;
  GtkSpinButton *rows;
  GtkSpinButton *columns;
  GtkSpinButton *density;
  GtkSpinButton *seed;
};

G_DEFINE_FINAL_TYPE (GsGenerateForm, gs_generate_form, ADW_TYPE_BIN)

static guint changed_signal;

void
gs_generate_request_free (GsGenerateRequest *self)
{
  mpz_clear (self->answer);
  g_clear_pointer (&self->from, gs_board_unref);
  g_free (self);
}

static GtkToggleButton *
get_mode_button (GsGenerateForm *self, Mode mode)
{
  GtkWidget *button = gtk_widget_get_first_child (self->modes);

  while (mode-- > 0)
    button = gtk_widget_get_next_sibling (button);
  return GTK_TOGGLE_BUTTON (button);
}

/* N_MODES for the moment between one button going up and the next going down. */
static Mode
get_mode (GsGenerateForm *self)
{
  Mode mode = 0;

  while (mode < N_MODES && !gtk_toggle_button_get_active (get_mode_button (self, mode)))
    mode++;
  return mode;
}

static GsDifficulty
get_difficulty (GsGenerateForm *self)
{
  return GS_DIFFICULTY_EASY + adw_combo_row_get_selected (self->difficulty);
}

static GtkWidget *
get_row (gpointer control)
{
  return gtk_widget_get_ancestor (control, GTK_TYPE_LIST_BOX_ROW);
}

static gboolean
is_offered (gpointer control)
{
  return gtk_widget_get_visible (get_row (control));
}

static void
show_rows (GsGenerateForm *self, Mode mode)
{
  gboolean is_puzzle = mode == MODE_PUZZLE;
  gboolean has_size = !is_puzzle || !gtk_switch_get_active (self->from);

  gtk_widget_set_visible (self->test_set_note, mode == MODE_TEST_SET);
  gtk_widget_set_visible (self->case_rows, mode != MODE_TEST_SET);
  gtk_widget_set_visible (self->board_rows, mode != MODE_TEST_SET);
  gtk_widget_set_visible (get_row (self->difficulty), is_puzzle);
  gtk_widget_set_visible (get_row (self->last_difficulty), is_puzzle);
  gtk_widget_set_sensitive (get_row (self->last_difficulty),
                            gtk_spin_button_get_value (self->count) > 1);
  gtk_widget_set_visible (get_row (self->puzzle_answer),
                          is_puzzle && self->setter->puzzle_answer_name != NULL);
  gtk_widget_set_visible (get_row (self->answer), mode == MODE_ANSWER);
  gtk_widget_set_visible (get_row (self->from), is_puzzle);
  gtk_widget_set_visible (get_row (self->rows), has_size);
  gtk_widget_set_visible (get_row (self->columns), has_size);
  gtk_widget_set_visible (get_row (self->symmetry), is_puzzle);
  gtk_widget_set_visible (get_row (self->density), is_puzzle || mode == MODE_RANDOM);

  /* A puzzle has whatever a switch could ask for. */
  for (guint i = 0; i < self->setter->n_parameters; i++)
    gtk_widget_set_visible (
        GTK_WIDGET (self->parameters[i]),
        mode != MODE_TEST_SET &&
            !(is_puzzle && self->setter->parameters[i].type == GS_GENERATOR_SWITCH));

  GsDifficulty level = get_difficulty (self);
  const char *description = gs_difficulty_describe (level, gs_workspace_get_kind (self->workspace));
  g_autofree char *note = is_puzzle && description != NULL
                              ? g_strjoin (": ", gs_difficulty_get_name (level), description, NULL)
                              : NULL;

  gs_label_show_text (self->difficulty_note, note);
}

static void
form_changed (GsGenerateForm *self)
{
  if (!self->is_ready || get_mode (self) == N_MODES)
    return;
  show_rows (self, get_mode (self));
  g_signal_emit (self, changed_signal, 0);
}

static gboolean
read_puzzle (GsGenerateForm *self, GsGenerateRequest *request, GError **error)
{
  GsGeneratorOptions *options = &request->options;

  options->difficulty = get_difficulty (self);
  options->symmetry = adw_combo_row_get_selected (self->symmetry);
  if (gtk_switch_get_active (self->from))
    options->from = request->from = gs_board_ref (gs_workspace_get_board (self->workspace));
  if (is_offered (self->puzzle_answer)) {
    mpz_set_ui (request->answer, gtk_spin_button_get_value_as_int (self->puzzle_answer));
    options->answer = request->answer;
  }

  /* The first item, in the place of the easiest level, says that the set does not rise. */
  guint rise = request->count > 1 ? adw_combo_row_get_selected (self->last_difficulty) : 0;

  options->last_difficulty = rise > 0 ? GS_DIFFICULTY_EASY + rise : options->difficulty;
  if (options->last_difficulty >= options->difficulty)
    return TRUE;
  g_set_error_literal (error, GS_ERROR, GS_ERROR_INVALID,
                       _ ("The last puzzle cannot be easier than the first"));
  return FALSE;
}

GsGenerateRequest *
gs_generate_form_read (GsGenerateForm *self, GError **error)
{
  g_autoptr (GsGenerateRequest) request = g_new0 (GsGenerateRequest, 1);
  GsGeneratorOptions *options = &request->options;
  int percent = gtk_spin_button_get_value_as_int (self->density);
  Mode mode = get_mode (self);

  mpz_init (request->answer);
  *options =
      gs_generator_options_new (gs_workspace_get_kind (self->workspace),
                                gs_editor_get_rules (gs_workspace_get_editor (self->workspace)));
  options->rows = gtk_spin_button_get_value_as_int (self->rows);
  options->columns = gtk_spin_button_get_value_as_int (self->columns);
  options->density = is_offered (self->density) && percent != GS_ANY ? percent / 100.0 : GS_ANY;
  request->is_test_set = mode == MODE_TEST_SET;
  request->count = gtk_spin_button_get_value_as_int (self->count);
  request->seed = (guint32) gtk_spin_button_get_value (self->seed);

  for (guint i = 0; i < self->setter->n_parameters; i++) {
    if (is_offered (self->parameters[i]) &&
        !gs_parameter_row_read (self->parameters[i], &options->values[i], error))
      return NULL;
  }
  if (mode == MODE_PUZZLE && !read_puzzle (self, request, error))
    return NULL;
  if (mode == MODE_ANSWER) {
    options->answer = request->answer;
    if (!gs_count_parse (request->answer, gtk_editable_get_text (self->answer))) {
      g_set_error_literal (error, GS_ERROR, GS_ERROR_INVALID,
                           _ ("Type the answer as a whole number"));
      return NULL;
    }
  }
  return g_steal_pointer (&request);
}

void
gs_generate_form_change_seed (GsGenerateForm *self)
{
  gtk_spin_button_set_value (self->seed, gs_new_seed ());
}

/* The seed is not among these, since it would make the same cases again. Nor is starting from the
 * case on show, which is about that case. */
static const struct {
  const char *name;
  goffset control;
  const char *property;
} remembered[] = {
  { "difficulty", G_STRUCT_OFFSET (GsGenerateForm, difficulty), "selected" },
  { "last-difficulty", G_STRUCT_OFFSET (GsGenerateForm, last_difficulty), "selected" },
  { "symmetry", G_STRUCT_OFFSET (GsGenerateForm, symmetry), "selected" },
  { "puzzle-answer", G_STRUCT_OFFSET (GsGenerateForm, puzzle_answer), "value" },
  { "count", G_STRUCT_OFFSET (GsGenerateForm, count), "value" },
  { "rows", G_STRUCT_OFFSET (GsGenerateForm, rows), "value" },
  { "columns", G_STRUCT_OFFSET (GsGenerateForm, columns), "value" },
  { "density", G_STRUCT_OFFSET (GsGenerateForm, density), "value" },
};

static const char *
get_puzzle_id (GsGenerateForm *self)
{
  return gs_puzzle_get (gs_workspace_get_kind (self->workspace))->id;
}

void
gs_generate_form_remember (GsGenerateForm *self)
{
  GSettings *settings = gs_workspace_get_settings (self->workspace);
  g_autoptr (GVariant) stored = g_settings_get_value (settings, SETTINGS_KEY);
  g_auto (GVariantDict) all = G_VARIANT_DICT_INIT (stored);
  g_auto (GVariantDict) own = G_VARIANT_DICT_INIT (NULL);

  g_variant_dict_insert (&own, "mode", "i", get_mode (self));
  g_variant_dict_insert (&own, "answer", "s", gtk_editable_get_text (self->answer));
  for (guint i = 0; i < G_N_ELEMENTS (remembered); i++) {
    g_auto (GValue) value = G_VALUE_INIT;

    g_object_get_property (G_STRUCT_MEMBER (GObject *, self, remembered[i].control),
                           remembered[i].property, g_value_init (&value, G_TYPE_INT));
    g_variant_dict_insert (&own, remembered[i].name, "i", g_value_get_int (&value));
  }
  for (guint i = 0; i < self->setter->n_parameters; i++)
    gs_parameter_row_save (self->parameters[i], &own);
  g_variant_dict_insert_value (&all, get_puzzle_id (self), g_variant_dict_end (&own));
  g_settings_set_value (settings, SETTINGS_KEY, g_variant_dict_end (&all));
}

static void
recall (GsGenerateForm *self)
{
  g_autoptr (GVariant) all =
      g_settings_get_value (gs_workspace_get_settings (self->workspace), SETTINGS_KEY);
  g_autoptr (GVariant) own =
      g_variant_lookup_value (all, get_puzzle_id (self), G_VARIANT_TYPE_VARDICT);
  const char *answer;
  int number;

  if (own == NULL)
    return;
  if (g_variant_lookup (own, "mode", "i", &number) && (guint) number < N_MODES &&
      gtk_widget_get_visible (GTK_WIDGET (get_mode_button (self, number))))
    gtk_toggle_button_set_active (get_mode_button (self, number), TRUE);
  if (g_variant_lookup (own, "answer", "&s", &answer))
    gtk_editable_set_text (self->answer, answer);
  for (guint i = 0; i < G_N_ELEMENTS (remembered); i++) {
    g_auto (GValue) value = G_VALUE_INIT;

    if (!g_variant_lookup (own, remembered[i].name, "i", &number))
      continue;
    g_value_set_int (g_value_init (&value, G_TYPE_INT), number);
    g_object_set_property (G_STRUCT_MEMBER (GObject *, self, remembered[i].control),
                           remembered[i].property, &value);
  }
  for (guint i = 0; i < self->setter->n_parameters; i++)
    gs_parameter_row_restore (self->parameters[i], own);
}

static void
gs_generate_form_dispose (GObject *object)
{
  GsGenerateForm *self = GS_GENERATE_FORM (object);

  self->is_ready = FALSE;
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (gs_generate_form_parent_class)->dispose (object);
}

static void
gs_generate_form_class_init (GsGenerateFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gs_generate_form_dispose;
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class, GS_RESOURCE_PATH
                                               "dialogs/generate/generate-form.ui");
  gtk_widget_class_bind_template_child (widget_class, GsGenerateForm, modes);
  gtk_widget_class_bind_template_child (widget_class, GsGenerateForm, test_set_note);
  gtk_widget_class_bind_template_child (widget_class, GsGenerateForm, difficulty_note);
  gtk_widget_class_bind_template_child (widget_class, GsGenerateForm, case_rows);
  gtk_widget_class_bind_template_child (widget_class, GsGenerateForm, board_rows);
  gtk_widget_class_bind_template_child (widget_class, GsGenerateForm, more_rows);
  gtk_widget_class_bind_template_child (widget_class, GsGenerateForm, difficulty);
  gtk_widget_class_bind_template_child (widget_class, GsGenerateForm, last_difficulty);
  gtk_widget_class_bind_template_child (widget_class, GsGenerateForm, symmetry);
  gtk_widget_class_bind_template_child (widget_class, GsGenerateForm, answer);
  gtk_widget_class_bind_template_child (widget_class, GsGenerateForm, puzzle_answer);
  gtk_widget_class_bind_template_child (widget_class, GsGenerateForm, count);
  gtk_widget_class_bind_template_child (widget_class, GsGenerateForm, from);
  gtk_widget_class_bind_template_child (widget_class, GsGenerateForm, rows);
  gtk_widget_class_bind_template_child (widget_class, GsGenerateForm, columns);
  gtk_widget_class_bind_template_child (widget_class, GsGenerateForm, density);
  gtk_widget_class_bind_template_child (widget_class, GsGenerateForm, seed);
  gtk_widget_class_bind_template_callback (widget_class, form_changed);
}

static void
offer_choice (AdwComboRow *row, const char *choice)
{
  gtk_string_list_append (GTK_STRING_LIST (adw_combo_row_get_model (row)), choice);
}

static void
gs_generate_form_init (GsGenerateForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (GsDifficulty level = GS_DIFFICULTY_EASY; level < GS_N_DIFFICULTIES; level++) {
    offer_choice (self->difficulty, gs_difficulty_get_name (level));
    offer_choice (self->last_difficulty, level > GS_DIFFICULTY_EASY ? gs_difficulty_get_name (level)
                                                                    : _ ("Same as the first"));
  }
  for (GsSymmetry symmetry = 0; symmetry < GS_N_SYMMETRIES; symmetry++)
    offer_choice (self->symmetry, gs_symmetry_get_name (symmetry));
  gs_spin_button_name_lowest (self->density, _ ("Any"));
  gtk_spin_button_set_range (self->rows, 1, GS_MAX_SIDE);
  gtk_spin_button_set_range (self->columns, 1, GS_MAX_SIDE);
  gtk_spin_button_set_range (self->count, 1, GS_MAX_CASES);
  gs_generate_form_change_seed (self);
}

static void
name_control (gpointer control, const char *name)
{
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (get_row (control)), name);
  gs_widget_set_accessible_name (control, name);
}

GsGenerateForm *
gs_generate_form_new (GsWorkspace *workspace)
{
  GsGenerateForm *self = g_object_new (GS_TYPE_GENERATE_FORM, NULL);
  const GsPuzzle *puzzle = gs_puzzle_get (gs_workspace_get_kind (workspace));
  const GsSetter *setter = puzzle->setter;

  self->workspace = g_object_ref (workspace);
  self->setter = setter;
  gtk_spin_button_set_value (self->rows, puzzle->contest_side);
  gtk_spin_button_set_value (self->columns, puzzle->contest_side);
  name_control (self->density, _ (setter->density_name));
  if (setter->puzzle_answer_name != NULL)
    name_control (self->puzzle_answer, _ (setter->puzzle_answer_name));
  for (guint i = 0; i < setter->n_parameters; i++) {
    self->parameters[i] = gs_parameter_row_new (&setter->parameters[i]);
    g_signal_connect_swapped (self->parameters[i], "edited", G_CALLBACK (form_changed), self);
    gtk_list_box_insert (self->more_rows, GTK_WIDGET (self->parameters[i]), (int) i + 1);
  }

  gtk_widget_set_visible (GTK_WIDGET (get_mode_button (self, MODE_PUZZLE)),
                          setter->make_puzzle != NULL);
  gtk_widget_set_visible (GTK_WIDGET (get_mode_button (self, MODE_TEST_SET)),
                          gs_workspace_get_state (workspace)->view == GS_VIEW_CONTEST);
  gtk_toggle_button_set_active (
      get_mode_button (self, setter->make_puzzle != NULL ? MODE_PUZZLE : MODE_RANDOM), TRUE);
  recall (self);
  self->is_ready = TRUE;
  show_rows (self, get_mode (self));
  return self;
}
