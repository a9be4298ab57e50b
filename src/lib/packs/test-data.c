/* The formats that hold only inputs and answers. */
#include "lib/formats/judge-text.h"
#include "lib/packs/file-set.h"
#include "lib/packs/format.h"

#include <glib/gi18n-lib.h>
#include <jansson.h>

#define DMOJ_ARCHIVE "data.zip"
#define DMOJ_CONFIG "init.yml"

/* zip */

static gboolean
check_zip (GsExportJob *job, const GsPackRequest *request, GError **error)
{
  gs_warn_about_hydro (job);
  return TRUE;
}

/* QingdaoU finds nothing under a padded number, and drops whatever follows a gap. */
static char *
name_numbered_file (guint index, const char *extension)
{
  return g_strdup_printf ("%u.%s", index + 1, extension);
}

static void
outline_zip (const GsDocument *document, const GsPackRequest *request, GString *outline)
{
  for (guint i = 0; i < document->cases->len; i++) {
    g_autofree char *input = name_numbered_file (i, "in");
    g_autofree char *output = name_numbered_file (i, "out");
    g_autofree char *label = gs_case_dup_label (gs_document_get_case (document, i), i);

    g_string_append_printf (outline, "%-8s%-9s%s\n", input, output, label);
  }
}

static GBytes *
make_zip (GsExportJob *job, GError **error)
{
  g_autoptr (GPtrArray) files = gs_file_set_new ();

  for (guint i = 0; i < job->document->cases->len; i++) {
    g_autoptr (GsSolution) solution = gs_export_job_solve (job, i, error);

    if (solution == NULL)
      return NULL;
    gs_file_set_add_text (files, name_numbered_file (i, "in"),
                          gs_judge_text_write (solution->board));
    gs_file_set_add_text (files, name_numbered_file (i, "out"), gs_export_write_answer (solution));
  }
  return gs_file_set_zip (files, NULL, job->budget.cancellable, error);
}

static gboolean
write_zip (GsExportJob *job, const GsPackRequest *request, GError **error)
{
  g_autoptr (GBytes) zip = make_zip (job, error);

  return zip != NULL && gs_write_file (request->destination, zip, job->budget.cancellable, error);
}

const GsPackFormat gs_zip_format = {
  .id = "zip",
  .name = N_ ("Numbered Zip"),
  .description = N_ ("Only the tests, for QingdaoU, HUSTOJ and Hydro"),
  .extension = ".zip",
  .check = check_zip,
  .outline = outline_zip,
  .write = write_zip,
};

/* dmoj */

static void
outline_dmoj (const GsDocument *document, const GsPackRequest *request, GString *outline)
{
  g_string_append (outline, DMOJ_CONFIG "\n" DMOJ_ARCHIVE ":\n\n");
  outline_zip (document, request, outline);
}

static char *
write_dmoj_config (const GsDocument *document)
{
  GString *config = g_string_new ("archive: " DMOJ_ARCHIVE "\ntest_cases:\n");

  for (guint i = 0; i < document->cases->len; i++) {
    g_autofree char *input = name_numbered_file (i, "in");
    g_autofree char *output = name_numbered_file (i, "out");

    g_string_append_printf (config, "- {in: %s, out: %s, points: 1}\n", input, output);
  }
  return g_string_free (config, FALSE);
}

static gboolean
write_dmoj (GsExportJob *job, const GsPackRequest *request, GError **error)
{
  g_autoptr (GPtrArray) files = gs_file_set_new ();
  GBytes *zip = make_zip (job, error);

  if (zip == NULL)
    return FALSE;
  gs_file_set_add (files, g_strdup (DMOJ_ARCHIVE), zip);
  gs_file_set_add_text (files, g_strdup (DMOJ_CONFIG), write_dmoj_config (job->document));
  return gs_file_set_write_folder (files, request->destination, NULL, job->budget.cancellable,
                                   error);
}

const GsPackFormat gs_dmoj_format = {
  .id = "dmoj",
  .name = N_ ("DMOJ"),
  .description = N_ ("A folder with init.yml and the data"),
  .name_pattern = "^[a-z0-9]{1,20}$",
  .name_rule = N_ (
      "DMOJ takes the folder’s name as the problem’s code, which may have only the letters a to z and digits, and at most 20 of them."),
  .outline = outline_dmoj,
  .write = write_dmoj,
};

/* cph */

static void
outline_cph (const GsDocument *document, const GsPackRequest *request, GString *outline)
{
  g_string_append (outline, "[\n");
  for (guint i = 0; i < document->cases->len; i++) {
    g_autofree char *label = gs_case_dup_label (gs_document_get_case (document, i), i);

    g_string_append_printf (outline, "  { \"input\": …, \"output\": … }   %s\n", label);
  }
  g_string_append (outline, "]\n");
}

static gboolean
write_cph (GsExportJob *job, const GsPackRequest *request, GError **error)
{
  json_auto_t *tests = json_array ();

  for (guint i = 0; i < job->document->cases->len; i++) {
    g_autoptr (GsSolution) solution = gs_export_job_solve (job, i, error);

    if (solution == NULL)
      return FALSE;

    g_autofree char *input = gs_judge_text_write (solution->board);
    g_autofree char *output = gs_export_write_answer (solution);

    json_array_append_new (tests, json_pack ("{s:s, s:s}", "input", input, "output", output));
  }

  char *json = json_dumps (tests, JSON_INDENT (2));
  g_autoptr (GBytes) contents =
      g_string_free_to_bytes (g_string_append_c (g_string_new (json), '\n'));

  free (json);
  return gs_write_file (request->destination, contents, job->budget.cancellable, error);
}

const GsPackFormat gs_cph_format = {
  .id = "cph",
  .name = N_ ("CPH"),
  .description = N_ ("JSON for the editor extension"),
  .extension = ".json",
  .outline = outline_cph,
  .write = write_cph,
};
