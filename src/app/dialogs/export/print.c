#include "app/dialogs/export/print.h"

typedef struct {
  GsWorksheet *worksheet;
  GsPaper paper;
} Printout;

gboolean
gs_export_request_prepare_printing (GsExportRequest *request, GError **error)
{
  request->worksheet = gs_worksheet_new (request->document, request->paper, request->with_key);
  for (guint page = 0; page < gs_worksheet_get_n_pages (request->worksheet); page++) {
    if (!gs_worksheet_solve_page (request->worksheet, page, &request->job, error))
      return FALSE;
  }
  return TRUE;
}

static void
printout_free (gpointer data, GClosure *closure)
{
  Printout *printout = data;

  gs_worksheet_free (printout->worksheet);
  g_free (printout);
}

/* The pages were laid out before the paper was chosen, so they are fitted to it. */
static void
draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int page, Printout *printout)
{
  cairo_t *cr = gtk_print_context_get_cairo_context (context);
  double width = gtk_print_context_get_width (context);
  double scale = MIN (width / printout->paper.width,
                      gtk_print_context_get_height (context) / printout->paper.height);

  cairo_translate (cr, (width - scale * printout->paper.width) / 2, 0);
  cairo_scale (cr, scale, scale);
  gs_worksheet_paint_page (printout->worksheet, cr, page);
}

GtkPrintOperation *
gs_export_request_make_print_operation (GsExportRequest *request)
{
  GtkPrintOperation *operation = gtk_print_operation_new ();
  Printout *printout = g_new (Printout, 1);

  *printout = (Printout){ g_steal_pointer (&request->worksheet), request->paper };
  gtk_print_operation_set_job_name (operation, request->name);
  gtk_print_operation_set_n_pages (operation, (int) gs_worksheet_get_n_pages (printout->worksheet));
  gtk_print_operation_set_unit (operation, GTK_UNIT_POINTS);
  gtk_print_operation_set_use_full_page (operation, TRUE);
  gtk_print_operation_set_embed_page_setup (operation, TRUE);
  gtk_print_operation_set_show_progress (operation, TRUE);
  gtk_print_operation_set_allow_async (operation, TRUE);
  g_signal_connect_data (operation, "draw-page", G_CALLBACK (draw_page), printout, printout_free,
                         0);
  return operation;
}
