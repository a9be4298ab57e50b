#include "app/dialogs/export/print.h"

gboolean
gs_export_request_prepare_printing (GsExportRequest *request, GError **error)
{
  request->booklet = gs_booklet_new (&request->job, &request->booklet_options, error);
  return request->booklet != NULL;
}

static void
free_booklet (gpointer booklet, GClosure *closure)
{
  gs_booklet_free (booklet);
}

/* The print dialog may change the paper after the pages are laid out, so they are fitted to it. */
static void
draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int page, GsBooklet *booklet)
{
  const GsPaper *paper = gs_booklet_get_paper (booklet);
  cairo_t *cr = gtk_print_context_get_cairo_context (context);
  double width = gtk_print_context_get_width (context);
  double scale = MIN (width / paper->width, gtk_print_context_get_height (context) / paper->height);

  cairo_translate (cr, (width - scale * paper->width) / 2, 0);
  cairo_scale (cr, scale, scale);
  gs_booklet_paint_page (booklet, cr, page);
}

GtkPrintOperation *
gs_export_request_make_print_operation (GsExportRequest *request)
{
  GtkPrintOperation *operation = gtk_print_operation_new ();
  GsBooklet *booklet = g_steal_pointer (&request->booklet);
  g_autoptr (GtkPaperSize) size = gtk_paper_size_new (gs_booklet_get_paper (booklet)->pwg_name);
  g_autoptr (GtkPageSetup) setup = gtk_page_setup_new ();

  gtk_page_setup_set_paper_size (setup, size);
  gtk_print_operation_set_default_page_setup (operation, setup);
  gtk_print_operation_set_job_name (operation, request->name);
  gtk_print_operation_set_n_pages (operation, (int) gs_booklet_get_n_pages (booklet));
  gtk_print_operation_set_unit (operation, GTK_UNIT_POINTS);
  gtk_print_operation_set_use_full_page (operation, TRUE);
  gtk_print_operation_set_embed_page_setup (operation, TRUE);
  gtk_print_operation_set_show_progress (operation, TRUE);
  gtk_print_operation_set_allow_async (operation, TRUE);
  g_signal_connect_data (operation, "draw-page", G_CALLBACK (draw_page), booklet, free_booklet, 0);
  return operation;
}
