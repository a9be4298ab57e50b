#include "lib/packs/pack.h"

#include "lib/formats/judge-text.h"
#include "lib/packs/file-set.h"
#include "lib/packs/icpc.h"

#include <glib/gi18n-lib.h>
#include <json-glib/json-glib.h>

#define MAX_HYDRO_CASES 49 /* by default it takes fewer than 100 files */
#define MAX_NAMED_CASES 5  /* in a warning */
#define DMOJ_ARCHIVE "data.zip"
#define DMOJ_CONFIG "init.yml"

/* zip */

static gboolean
check_zip (GsExportJob *job, GError **error)
{
  if (job->document->cases->len > MAX_HYDRO_CASES)
    gs_export_job_warn (job, _ ("By default Hydro accepts at most %1$u cases, and there are %2$u."),
                        MAX_HYDRO_CASES, job->document->cases->len);
  return TRUE;
}

/* QingdaoU finds nothing under a padded number, and drops whatever follows a gap. */
static char *
name_numbered_file (guint index, const char *extension)
{
  return g_strdup_printf ("%u.%s", index + 1, extension);
}

static void
outline_zip (const GsDocument *document, GString *outline)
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

/* dmoj */

static void
outline_dmoj (const GsDocument *document, GString *outline)
{
  g_string_append (outline, DMOJ_CONFIG "\n" DMOJ_ARCHIVE ":\n\n");
  outline_zip (document, outline);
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

/* cph */

static void
outline_cph (const GsDocument *document, GString *outline)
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
  g_autoptr (JsonArray) tests = json_array_new ();
  g_autoptr (JsonNode) root = json_node_init_array (json_node_alloc (), tests);

  for (guint i = 0; i < job->document->cases->len; i++) {
    g_autoptr (GsSolution) solution = gs_export_job_solve (job, i, error);

    if (solution == NULL)
      return FALSE;

    g_autofree char *input = gs_judge_text_write (solution->board);
    g_autofree char *output = gs_export_write_answer (solution);
    JsonObject *test = json_object_new ();

    json_object_set_string_member (test, "input", input);
    json_object_set_string_member (test, "output", output);
    json_array_add_object_element (tests, test);
  }

  g_autofree char *json = json_to_string (root, TRUE);
  g_autoptr (GBytes) contents =
      g_string_free_to_bytes (g_string_append_c (g_string_new (json), '\n'));

  return gs_write_file (request->destination, contents, job->budget.cancellable, error);
}

/* Every format */

static const struct {
  const char *id;
  const char *extension;
  gboolean (*check) (GsExportJob *job, GError **error); /* optional */
  void (*outline) (const GsDocument *document, GString *outline);
  gboolean (*write) (GsExportJob *job, const GsPackRequest *request, GError **error);
} formats[GS_N_PACK_FORMATS] = {
  [GS_PACK_ZIP] = { "zip", ".zip", check_zip, outline_zip, write_zip },
  [GS_PACK_DMOJ] = { "dmoj", "", NULL, outline_dmoj, write_dmoj },
  [GS_PACK_ICPC] = { "icpc", ".zip", gs_icpc_check, gs_icpc_outline, gs_icpc_write },
  [GS_PACK_CPH] = { "cph", ".json", NULL, outline_cph, write_cph },
};

char *
gs_pack_suggest_name (const GsDocument *document, GsPackFormat format, const char *stem)
{
  g_autofree char *suitable = format == GS_PACK_ICPC ? gs_icpc_make_name (document, stem) : NULL;

  return g_strconcat (suitable != NULL ? suitable : stem, formats[format].extension, NULL);
}

gboolean
gs_pack_format_from_id (const char *id, GsPackFormat *format)
{
  for (guint i = 0; i < GS_N_PACK_FORMATS; i++) {
    if (g_str_equal (id, formats[i].id)) {
      *format = i;
      return TRUE;
    }
  }
  return FALSE;
}

/* A list of case numbers that stays short: "2, 5, 6, 7, 9, …". */
typedef struct {
  GString *text;
  guint length;
} CaseList;

static void
case_list_add (CaseList *list, guint index)
{
  const char *separator = list->length > 0 ? ", " : "";

  if (list->length < MAX_NAMED_CASES)
    g_string_append_printf (list->text, "%s%u", separator, index + 1);
  else if (list->length == MAX_NAMED_CASES)
    g_string_append_printf (list->text, "%s…", separator);
  list->length++;
}

static void
warn_about_cases (GsExportJob *job)
{
  const GsDocument *document = job->document;
  g_autoptr (GHashTable) seen = g_hash_table_new (gs_board_hash, gs_board_equal);
  g_autoptr (GString) repeated_text = g_string_new (NULL);
  g_autoptr (GString) beyond_text = g_string_new (NULL);
  CaseList repeated = { repeated_text, 0 };
  CaseList beyond = { beyond_text, 0 };

  for (guint i = 0; i < document->cases->len; i++) {
    GsBoard *board = gs_document_get_case (document, i)->board;

    if (!g_hash_table_add (seen, board))
      case_list_add (&repeated, i);
    if (!gs_is_within_limits (board, gs_document_get_rules (document, i)))
      case_list_add (&beyond, i);
  }
  if (repeated.length > 0)
    gs_export_job_warn (
        job,
        g_dngettext (GETTEXT_PACKAGE, "%u case is a duplicate of an earlier one: case %s.",
                     "%u cases are duplicates of earlier ones: cases %s.", repeated.length),
        repeated.length, repeated.text->str);
  if (beyond.length > 0)
    gs_export_job_warn (
        job,
        g_dngettext (GETTEXT_PACKAGE, "%u case is beyond the contest limits: case %s.",
                     "%u cases are beyond the contest limits: cases %s.", beyond.length),
        beyond.length, beyond.text->str);
}

gboolean
gs_pack_check (GsExportJob *job, GsPackFormat format, GError **error)
{
  warn_about_cases (job);
  return formats[format].check == NULL || formats[format].check (job, error);
}

char *
gs_pack_outline (const GsDocument *document, GsPackFormat format)
{
  GString *outline = g_string_new (NULL);

  formats[format].outline (document, outline);
  return g_string_free (outline, FALSE);
}

gboolean
gs_pack_write (GsExportJob *job, const GsPackRequest *request, GError **error)
{
  return gs_pack_check (job, request->format, error) &&
         formats[request->format].write (job, request, error);
}
