#include "lib/packs/pack.h"

#include <glib/gi18n-lib.h>

#define MAX_NAMED_CASES 5  /* in a warning */
#define MAX_CODE_LENGTH 20 /* the strictest judge's */

const GsPackFormat *const *
gs_pack_formats (void)
{
  static const GsPackFormat *const formats[] = {
    &gs_zip_format, &gs_fps_format, &gs_domjudge_format, &gs_icpc_format, &gs_dmoj_format,
    &gs_cph_format, NULL,
  };

  return formats;
}

const GsPackFormat *
gs_pack_format_find (const char *id)
{
  const GsPackFormat *const *format = gs_pack_formats ();

  while (*format != NULL && !g_str_equal ((*format)->id, id))
    format++;
  return *format;
}

/* A problem code that every judge accepts. */
static char *
make_code (const GsDocument *document, const char *text)
{
  g_autoptr (GString) code = g_string_new (NULL);

  for (const char *at = text; *at != '\0'; at++) {
    if (g_ascii_isalnum (*at))
      g_string_append_c (code, g_ascii_tolower (*at));
  }
  if (strspn (code->str, G_CSET_DIGITS) == code->len)
    g_string_prepend (code, gs_puzzle_get (document->kind)->id);
  return g_strndup (code->str, MAX_CODE_LENGTH);
}

char *
gs_pack_suggest_name (const GsDocument *document, const GsPackFormat *format, const char *stem)
{
  g_autofree char *code = format->name_pattern != NULL ? make_code (document, stem) : NULL;

  return g_strconcat (code != NULL ? code : stem, format->extension, NULL);
}

static gboolean
check_name (const GsPackRequest *request, GError **error)
{
  const GsPackFormat *format = request->format;
  g_autofree char *name = gs_pack_request_dup_name (request);

  if (format->name_pattern == NULL ||
      g_regex_match_simple (format->name_pattern, name, G_REGEX_DOLLAR_ENDONLY, 0))
    return TRUE;
  /* Translators: the second %s is a sentence that gives the rule for names. */
  g_set_error (error, GS_ERROR, GS_ERROR_INVALID, _ ("The name “%1$s” cannot be used. %2$s"), name,
               _ (format->name_rule));
  return FALSE;
}

static gboolean
check_common_rules (const GsDocument *document, GError **error)
{
  const GsPuzzle *puzzle = gs_puzzle_get (document->kind);

  for (guint i = 1; i < document->cases->len; i++) {
    if (gs_rules_equal (gs_document_get_rules (document, i), gs_document_get_rules (document, 0)))
      continue;

    g_autofree char *first = puzzle->summarize_rules (gs_document_get_rules (document, 0));
    g_autofree char *other = puzzle->summarize_rules (gs_document_get_rules (document, i));

    g_set_error (
        error, GS_ERROR, GS_ERROR_INVALID,
        _ ("Case 1 (%1$s) and case %2$u (%3$s) have different rules. A judge’s input does not state the rules, so all the cases of a pack need the same ones."),
        first, i + 1, other);
    return FALSE;
  }
  return TRUE;
}

static gboolean
check_has_statement (const GsDocument *document, const GsPackFormat *format, GError **error)
{
  const GsPuzzle *puzzle = gs_puzzle_get (document->kind);

  if (!format->has_statement || puzzle->problem != NULL)
    return TRUE;
  g_set_error (
      error, GS_ERROR, GS_ERROR_INVALID,
      _ ("The format “%1$s” needs a problem statement, and %2$s has none. Choose a format that holds only the cases, such as zip."),
      format->id, _ (puzzle->name));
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
gs_pack_check (GsExportJob *job, const GsPackRequest *request, GError **error)
{
  const GsPackFormat *format = request->format;

  if (!check_has_statement (job->document, format, error) ||
      !check_common_rules (job->document, error))
    return FALSE;
  warn_about_cases (job);
  return format->check == NULL || format->check (job, request, error);
}

char *
gs_pack_outline (const GsDocument *document, const GsPackRequest *request)
{
  GString *outline = g_string_new (NULL);

  request->format->outline (document, request, outline);
  return g_string_free (outline, FALSE);
}

gboolean
gs_pack_write (GsExportJob *job, const GsPackRequest *request, GError **error)
{
  return check_name (request, error) && gs_pack_check (job, request, error) &&
         request->format->write (job, request, error);
}
