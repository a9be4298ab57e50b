#include "lib/packs/icpc.h"

#include "lib/formats/judge-text.h"
#include "lib/packs/file-set.h"
#include "lib/packs/pack-templates.h"
#include "lib/packs/quote.h"

#include <glib/gi18n-lib.h>

#define METADATA_PATH "problem.yaml"
#define ZIP_EXTENSION ".zip"
#define CASE_FILES "^data/(sample|secret)/\\1[0-9]+\\.(in|ans|png)$"
#define MAX_ILLUSTRATED_CASES 200 /* a picture costs far more than its case */
#define UNKNOWN_LICENCE "unknown"
#define PUBLIC_DOMAIN "public domain"

static const GsIcpcPuzzle *const puzzles[GS_N_KINDS] = {
  [GS_KIND_SURVEILLANCE] = &gs_surveillance_icpc,
  [GS_KIND_PRINCESSES] = &gs_princesses_icpc,
};

/* Each is made from the puzzle's template of the same base name. */
static const char *const templated_paths[] = {
  "problem_statement/problem.en.tex",
  "input_validators/validate.c",
  "submissions/accepted/solve.c",
};

/* Metadata */

/* The format's own name for a licence, whatever its spelling and version. */
static const char *
identify_licence (const char *licence)
{
  static const char *const names[][2] = {
    { "public ?domain", PUBLIC_DOMAIN },
    { "cc[- ]?0", "cc0" },
    { "cc[- ]by", "cc by" },
    { "cc[- ]by[- ]sa", "cc by-sa" },
    { "educational", "educational" },
    { "permission", "permission" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autofree char *pattern = g_strdup_printf ("^\\s*%s([- ][0-9.]+)?\\s*$", names[i][0]);

    if (g_regex_match_simple (pattern, licence, G_REGEX_CASELESS, 0))
      return names[i][1];
  }
  return UNKNOWN_LICENCE;
}

static char *
dup_title (const GsDocument *document)
{
  g_autofree char *line = gs_text_to_one_line (document->title);

  return g_strdup (*line != '\0' ? line : gs_puzzle_get (document->kind)->name);
}

/* The statement's fonts have the Latin script alone, and drop any other without a word. */
static gboolean
can_typeset (const char *text)
{
  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at)) {
    gunichar character = g_utf8_get_char (at);

    if (character > 0x17f && (character < 0x2010 || character > 0x2026))
      return FALSE;
  }
  return TRUE;
}

/* Judges recognise a problem by this, so it stays the same when the cases change. */
static char *
derive_uuid (const GsDocument *document, const char *name)
{
  g_autofree char *identity = g_strjoin ("\n", gs_puzzle_get (document->kind)->id, name,
                                         document->title, document->author, NULL);
  g_autofree char *hash = g_compute_checksum_for_string (G_CHECKSUM_SHA1, identity, -1);

  return g_strdup_printf ("%.8s-%.4s-5%.3s-8%.3s-%.12s", hash, hash + 8, hash + 13, hash + 17,
                          hash + 20);
}

static char *
write_metadata (const GsDocument *document, const char *name)
{
  g_autofree char *title = dup_title (document);
  g_autofree char *quoted_title = gs_quote_for_yaml (title);
  g_autofree char *author = gs_text_to_one_line (document->author);
  g_autofree char *quoted_author = gs_quote_for_yaml (author);
  g_autofree char *uuid = derive_uuid (document, name);
  GString *yaml = g_string_new (NULL);

  g_string_append_printf (yaml, "name: %s\nuuid: %s\n", quoted_title, uuid);
  if (*author != '\0')
    g_string_append_printf (yaml, "author: %s\n", quoted_author);
  g_string_append_printf (yaml, "license: %s\n", identify_licence (document->licence));
  return g_string_free (yaml, FALSE);
}

static gboolean
check_metadata (GsExportJob *job, GError **error)
{
  const char *licence = identify_licence (job->document->licence);
  g_autofree char *author = gs_text_to_one_line (job->document->author);
  g_autofree char *title = dup_title (job->document);

  if (g_str_equal (licence, UNKNOWN_LICENCE)) {
    gs_export_job_warn (
        job,
        _ ("The package’s licence is “unknown”. The format knows only CC0, CC BY, CC BY-SA, public domain, educational and permission."));
  } else if (*author == '\0' && !g_str_equal (licence, PUBLIC_DOMAIN)) {
    g_set_error (error, GS_ERROR, GS_ERROR_INVALID,
                 _ ("A package under the licence “%s” needs an author"), job->document->licence);
    return FALSE;
  }
  if (!can_typeset (title))
    gs_export_job_warn (
        job,
        _ ("The statement can show only Latin letters, so its heading is “%s”. The problem keeps your title as its name."),
        gs_puzzle_get (job->document->kind)->name);
  return TRUE;
}

/* The statement, the validator and the solution */

void
gs_icpc_set_number (GHashTable *values, const char *name, guint number)
{
  g_hash_table_insert (values, (char *) name, g_strdup_printf ("%u", number));
}

/* The limits are the contest's, widened to take in every case. */
static GHashTable *
gather_values (const GsDocument *document)
{
  GHashTable *values = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  const GsPuzzle *puzzle = gs_puzzle_get (document->kind);
  char *title = dup_title (document);
  guint rows = puzzle->contest_side;
  guint columns = puzzle->contest_side;

  for (guint i = 0; i < document->cases->len; i++) {
    rows = MAX (rows, gs_document_get_case (document, i)->board->rows);
    columns = MAX (columns, gs_document_get_case (document, i)->board->columns);
  }
  gs_icpc_set_number (values, "MAX_ROWS", rows);
  gs_icpc_set_number (values, "MAX_COLUMNS", columns);
  g_hash_table_insert (values, "HEADING",
                       gs_escape_for_latex (can_typeset (title) ? title : puzzle->name));
  g_hash_table_insert (values, "TITLE", title);
  puzzles[document->kind]->fill_in (document, values);
  return values;
}

static gboolean
substitute (const GMatchInfo *match, GString *result, gpointer values)
{
  g_autofree char *name = g_match_info_fetch (match, 1);

  g_string_append (result, g_hash_table_lookup (values, name));
  return FALSE;
}

/* A line that starts with "@IF NAME@ " is kept, without that, only if the value is not 0; and
 * "@UNLESS NAME@ " is the opposite. */
static gboolean
choose_line (const GMatchInfo *match, GString *result, gpointer values)
{
  g_autofree char *test = g_match_info_fetch (match, 1);
  g_autofree char *name = g_match_info_fetch (match, 2);
  g_autofree char *line = g_match_info_fetch (match, 3);

  if (g_str_equal (test, "UNLESS") == g_str_equal (g_hash_table_lookup (values, name), "0"))
    g_string_append (result, line);
  return FALSE;
}

/* Values go in last and in one pass, so that a title that looks like a placeholder stays text. */
static char *
expand_template (GsKind kind, const char *path, GHashTable *values)
{
  g_autofree char *resource = g_strdup_printf ("/app/gridsmith/packs/%s%s.in",
                                               gs_puzzle_get (kind)->id, strrchr (path, '/'));
  g_autoptr (GBytes) template =
      g_resource_lookup_data (gs_pack_templates_get_resource (), resource, 0, NULL);
  g_autoptr (GRegex) conditional = g_regex_new ("@(IF|UNLESS) ([A-Z_]+)@ (.*\\n)", 0, 0, NULL);
  g_autoptr (GRegex) placeholder = g_regex_new ("@([A-Z_]+)@", 0, 0, NULL);
  g_autofree char *chosen = g_regex_replace_eval (conditional, g_bytes_get_data (template, NULL),
                                                  -1, 0, 0, choose_line, values, NULL);

  return g_regex_replace_eval (placeholder, chosen, -1, 0, 0, substitute, values, NULL);
}

/* Cases */

typedef struct {
  guint index;
  gboolean secret;
  char stem[32]; /* the path without its extension */
} Placement;

static guint
count_samples (const GsDocument *document)
{
  guint n_samples = 0;

  for (guint i = 0; i < document->cases->len; i++)
    n_samples += gs_document_get_case (document, i)->sample ? 1 : 0;
  return n_samples;
}

static void
place (GArray *placements, guint index, gboolean secret, guint number, guint total)
{
  const char *group = secret ? "secret" : "sample";
  Placement placement = { index, secret, "" };
  int width = 2;

  for (; total >= 100; total /= 10)
    width++;
  g_snprintf (placement.stem, sizeof placement.stem, "data/%s/%s%0*u", group, group, width, number);
  g_array_append_val (placements, placement);
}

/* Neither folder may be empty: the first case stands in for samples, and samples for secrets. */
static GArray *
place_cases (const GsDocument *document)
{
  GArray *placements = g_array_new (FALSE, FALSE, sizeof (Placement));
  guint n_marked = count_samples (document);
  guint n_samples = MAX (n_marked, 1);
  gboolean all_samples = n_samples == document->cases->len;
  guint n_secrets = all_samples ? n_samples : document->cases->len - n_samples;

  for (guint i = 0, samples = 0, secrets = 0; i < document->cases->len; i++) {
    gboolean sample = n_marked > 0 ? gs_document_get_case (document, i)->sample : i == 0;

    if (sample)
      place (placements, i, FALSE, ++samples, n_samples);
    if (!sample || all_samples)
      place (placements, i, TRUE, ++secrets, n_secrets);
  }
  return placements;
}

static gboolean
add_case (GPtrArray *files, GsExportJob *job, const Placement *placement,
          GsIllustrateFunc illustrate, GError **error)
{
  g_autoptr (GsSolution) solution = gs_export_job_solve (job, placement->index, error);

  if (solution == NULL)
    return FALSE;
  gs_file_set_add_text (files, g_strconcat (placement->stem, ".in", NULL),
                        gs_judge_text_write (solution->board));
  gs_file_set_add_text (files, g_strconcat (placement->stem, ".ans", NULL),
                        gs_export_write_answer (solution));
  if (placement->secret && illustrate != NULL) {
    GBytes *picture = illustrate (solution, error);

    if (picture == NULL)
      return FALSE;
    gs_file_set_add (files, g_strconcat (placement->stem, ".png", NULL), picture);
  }
  return TRUE;
}

/* The package */

gboolean
gs_icpc_check (GsExportJob *job, GError **error)
{
  const GsDocument *document = job->document;
  guint n_marked = count_samples (document);

  for (guint i = 0; i < document->cases->len; i++) {
    if (!puzzles[document->kind]->check_solvable (gs_document_get_case (document, i)->board,
                                                  gs_document_get_rules (document, 0), error)) {
      gs_export_job_blame_case (job, i, error);
      return FALSE;
    }
  }
  if (n_marked == 0)
    gs_export_job_warn (job, _ ("No case is marked as a sample, so the first one is used."));
  if (MAX (n_marked, 1) == document->cases->len)
    gs_export_job_warn (job, _ ("Every case is a sample, so the secret tests repeat them."));
  return check_metadata (job, error);
}

void
gs_icpc_outline (const GsDocument *document, GString *outline)
{
  g_autoptr (GArray) placements = place_cases (document);

  g_string_append (outline, METADATA_PATH "\n");
  for (guint i = 0; i < G_N_ELEMENTS (templated_paths); i++)
    g_string_append_printf (outline, "%s\n", templated_paths[i]);
  for (guint i = 0; i < placements->len; i++) {
    const Placement *placement = &g_array_index (placements, Placement, i);
    g_autofree char *label =
        gs_case_dup_label (gs_document_get_case (document, placement->index), placement->index);

    g_string_append_printf (outline, "%s.in, .ans   %s\n", placement->stem, label);
  }
}

static GPtrArray *
gather_files (GsExportJob *job, const char *name, GsIllustrateFunc illustrate, GError **error)
{
  const GsDocument *document = job->document;
  g_autoptr (GPtrArray) files = gs_file_set_new ();
  g_autoptr (GHashTable) values = gather_values (document);
  g_autoptr (GArray) placements = place_cases (document);

  gs_file_set_add_text (files, g_strdup (METADATA_PATH), write_metadata (document, name));
  for (guint i = 0; i < G_N_ELEMENTS (templated_paths); i++)
    gs_file_set_add_text (files, g_strdup (templated_paths[i]),
                          expand_template (document->kind, templated_paths[i], values));
  if (document->cases->len > MAX_ILLUSTRATED_CASES)
    illustrate = NULL;
  for (guint i = 0; i < placements->len; i++) {
    if (!add_case (files, job, &g_array_index (placements, Placement, i), illustrate, error))
      return NULL;
  }
  return g_steal_pointer (&files);
}

char *
gs_icpc_make_name (const GsDocument *document, const char *text)
{
  g_autoptr (GString) name = g_string_new (NULL);

  for (const char *at = text; *at != '\0'; at++) {
    if (g_ascii_isalnum (*at))
      g_string_append_c (name, g_ascii_tolower (*at));
  }
  if (strspn (name->str, "0123456789") == name->len)
    g_string_prepend (name, gs_puzzle_get (document->kind)->id);
  return g_strdup (name->str);
}

static char *
name_package (GFile *file, gboolean *zipped, GError **error)
{
  g_autofree char *base = g_file_get_basename (file);
  g_autofree char *name = g_filename_display_name (base);

  *zipped = g_str_has_suffix (name, ZIP_EXTENSION);
  if (*zipped)
    name[strlen (name) - strlen (ZIP_EXTENSION)] = '\0';
  if (!g_regex_match_simple ("^[a-z0-9]+$", name, G_REGEX_DOLLAR_ENDONLY, 0)) {
    g_set_error (
        error, GS_ERROR, GS_ERROR_INVALID,
        _ ("The name of an ICPC package may have only the letters a to z and digits, unlike “%s”"),
        name);
    return NULL;
  }
  return g_steal_pointer (&name);
}

gboolean
gs_icpc_write (GsExportJob *job, const GsPackRequest *request, GError **error)
{
  GCancellable *cancellable = job->budget.cancellable;
  gboolean zipped;
  g_autofree char *name = name_package (request->destination->file, &zipped, error);
  g_autoptr (GPtrArray) files = name ? gather_files (job, name, request->illustrate, error) : NULL;
  g_autoptr (GBytes) zip = NULL;

  if (files == NULL)
    return FALSE;
  if (!zipped)
    return gs_file_set_write_folder (files, request->destination, CASE_FILES, cancellable, error);
  zip = gs_file_set_zip (files, name, cancellable, error);
  return zip != NULL && gs_write_file (request->destination, zip, cancellable, error);
}
