#include "app/dialogs/export/request.h"

#include "app/dialogs/export/pack-options.h"
#include "draw/handout.h"

gboolean
gs_has_overlay_on_screen (GsWorkspace *workspace)
{
  return gs_workspace_get_overlay (workspace) != NULL;
}

static GsPicture *
take_picture (GsWorkspace *workspace, const GsDocument *document, guint index)
{
  const GsSolution *proven = gs_live_answer_get_proven (gs_workspace_get_answer (workspace));
  GsMode mode = gs_workspace_get_state (workspace)->mode;
  GsPicture *picture = gs_picture_new (document, index);

  picture->key.overlay = gs_overlay_ref (gs_workspace_get_overlay (workspace));

  /* Under an attempt's overlay, the answer would seem to be the attempt's. */
  if (proven != NULL && mode != GS_MODE_OFF && !gs_workspace_is_playing (workspace))
    picture->key.caption = gs_describe_answer (proven);
  return picture;
}

static void
apply_picture_options (GsPicture *picture, GSettings *settings)
{
  if (!g_settings_get_boolean (settings, "export-overlay"))
    gs_answer_key_clear (&picture->key);
  if (!g_settings_get_boolean (settings, "export-captions")) {
    gs_set_text (&picture->heading, "");
    g_clear_pointer (&picture->key.caption, g_free);
  }
  if (g_settings_get_boolean (settings, "export-greyscale"))
    picture->style = GS_STYLE_PAPER;
}

static void
read_options (GsExportRequest *self, GSettings *settings)
{
  g_autofree char *kind = g_settings_get_string (settings, "export-kind");
  g_autofree char *cases = g_settings_get_string (settings, "export-cases");
  g_autofree char *picture_format = g_settings_get_string (settings, "export-picture-format");

  self->exporter = gs_exporter_find (kind);
  self->all_cases = g_str_equal (cases, "all");
  gs_picture_format_from_extension (picture_format, &self->picture_format);
  self->pack = gs_pack_options_read (settings);
}

GsExportRequest *
gs_export_request_new_as_on_screen (GsSession *session)
{
  GsWorkspace *workspace = gs_session_get_workspace (session);
  GsEditor *editor = gs_workspace_get_editor (workspace);
  GsExportRequest *self = g_new0 (GsExportRequest, 1);

  self->document = gs_document_copy (gs_editor_get_document (editor));
  self->current = gs_editor_get_current (editor);
  self->inputs = gs_session_dup_files (session);
  self->name = gs_session_dup_name (session);
  self->picture = take_picture (workspace, self->document, self->current);
  self->max_side = G_MAXINT;
  return self;
}

GsExportRequest *
gs_export_request_new (GsSession *session)
{
  GSettings *settings = gs_workspace_get_settings (gs_session_get_workspace (session));
  GsExportRequest *self = gs_export_request_new_as_on_screen (session);

  read_options (self, settings);
  apply_picture_options (self->picture, settings);
  return self;
}

void
gs_export_request_choose_cases (GsExportRequest *self, const char *list)
{
  GsDocument *chosen =
      *list != '\0' ? gs_handout_choose_cases (self->document, list, &self->refusal) : NULL;

  if (chosen != NULL) {
    gs_document_free (self->document);
    self->document = chosen;
    self->current = 0;
  }
}

static void
clear_results (GsExportRequest *self)
{
  gs_export_job_clear (&self->job);
  g_clear_error (&self->error);
  g_clear_pointer (&self->text, g_free);
  g_clear_pointer (&self->image, cairo_surface_destroy);
  g_clear_pointer (&self->booklet, gs_booklet_free);
}

void
gs_export_request_free (GsExportRequest *self)
{
  clear_results (self);
  gs_picture_free (self->picture);
  gs_document_free (self->document);
  g_free (self->name);
  g_free (self->path);
  g_clear_error (&self->refusal);
  g_ptr_array_unref (self->inputs);
  g_free (self);
}

void
gs_export_request_run (GsExportRequest *self, const GsBudget *budget,
                       gboolean (*work) (GsExportRequest *request, GError **error))
{
  clear_results (self);
  gs_export_job_init (&self->job, self->document, budget);
  if (self->refusal != NULL)
    self->error = g_error_copy (self->refusal);
  else
    work (self, &self->error);
}

GdkTexture *
gs_export_request_make_texture (const GsExportRequest *self)
{
  int height = cairo_image_surface_get_height (self->image);
  gsize stride = cairo_image_surface_get_stride (self->image);
  g_autoptr (GBytes) pixels = g_bytes_new_with_free_func (
      cairo_image_surface_get_data (self->image), stride * height,
      (GDestroyNotify) cairo_surface_destroy, cairo_surface_reference (self->image));

  return gdk_memory_texture_new (cairo_image_surface_get_width (self->image), height,
                                 GDK_MEMORY_DEFAULT, pixels, stride);
}
