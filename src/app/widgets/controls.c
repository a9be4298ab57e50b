#include "app/widgets/controls.h"

#include "app/widgets/helpers.h"
#include "draw/painter.h"
#include "lib/judge/languages.h"

#include <glib/gi18n.h>

#define FRAME_WIDTH 2
#define MIN_CELL_SIZE 16 /* for the full drawing */
#define MAX_CELL_SIZE 72

static double
get_lowest (GtkSpinButton *button)
{
  return gtk_adjustment_get_lower (gtk_spin_button_get_adjustment (button));
}

static gboolean
write_lowest (GtkSpinButton *button, const char *word)
{
  if (gtk_spin_button_get_value (button) > get_lowest (button))
    return FALSE;
  gtk_editable_set_text (GTK_EDITABLE (button), word);
  return TRUE;
}

/* Anything but a number means the word. */
static int
read_lowest (GtkSpinButton *button, double *value)
{
  if (g_ascii_isdigit (gtk_editable_get_text (GTK_EDITABLE (button))[0]))
    return FALSE;
  *value = get_lowest (button);
  return TRUE;
}

void
gs_spin_button_name_lowest (GtkSpinButton *button, const char *word)
{
  g_signal_connect (button, "output", G_CALLBACK (write_lowest), (gpointer) word);
  g_signal_connect (button, "input", G_CALLBACK (read_lowest), NULL);
  write_lowest (button, word);
}

void
gs_paint_fitted (cairo_t *cr, const GsBoard *board, const GsOverlay *overlay, int width, int height)
{
  const GsScene scene = { .board = board, .overlay = overlay, .style = gs_desktop_style () };
  int cell_size = MIN ((width - 2 * FRAME_WIDTH) / (int) board->columns,
                       (height - 2 * FRAME_WIDTH) / (int) board->rows);

  if (cell_size < MIN_CELL_SIZE) {
    gs_paint_thumbnail (cr, &scene, width, height);
    return;
  }
  cell_size = MIN (cell_size, MAX_CELL_SIZE);
  cairo_translate (cr, (width - cell_size * board->columns) / 2.0,
                   (height - cell_size * board->rows) / 2.0);
  gs_paint_board (cr, &scene, cell_size);
}

void
gs_choose_source_async (gpointer widget, GAsyncReadyCallback callback)
{
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
      _ ("Choose a Solution"), GTK_WINDOW (gtk_widget_get_root (widget)),
      GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  for (const GsLanguage *language = gs_languages_get (); language->build != NULL; language++)
    g_strv_builder_addv (builder, (const char **) language->extensions);

  g_auto (GStrv) suffixes = g_strv_builder_end (builder);

  gs_chooser_add_filter (chooser, _ ("Source Files"), (const char *const *) suffixes);
  gs_chooser_add_filter (chooser, _ ("All Files"), NULL);
  gs_chooser_run_async (chooser, widget, callback, NULL);
}
