#include "draw/page/page.h"

#include "draw/handout.h"
#include "draw/page/page-resources.h"
#include "draw/page/phrases.h"
#include "draw/page/puzzle-page.h"
#include "draw/puzzle-painter.h"
#include "lib/base/error.h"
#include "lib/formats/embedded.h"
#include "lib/model/guide.h"
#include "lib/packs/quote.h"

#include <glib/gi18n-lib.h>

/* What a phone's browser can lay out without a wait. */
#define MAX_SIDE 64
#define MAX_PUZZLES 1000

#define ID_LENGTH 16

static const GsPageWord words[] = {
  { "puzzle", N_ ("Puzzle %u") },
  { "puzzles", N_ ("Puzzles") },
  { "progress", N_ ("Puzzles: %1$u of %2$u done") },
  /* Translators: said of a puzzle in the list. */
  { "done", N_ ("done") },
  { "previous", N_ ("Previous puzzle") },
  { "next", N_ ("Next puzzle") },
  { "board", N_ ("Board") },
  { "place", N_ ("Row %1$u, column %2$u") },
  { "solved", N_ ("Solved") },
  { "allSolved", N_ ("Solved. You have done them all!") },
  { "undo", N_ ("Undo") },
  { "redo", N_ ("Redo") },
  { "reset", N_ ("Reset") },
  { "hint", N_ ("Hint") },
  /* Translators: these three head the stages of a hint. */
  { "look", N_ ("Where?") },
  { "why", N_ ("Why?") },
  { "move", N_ ("What next?") },
  { "guide", N_ ("How to play") },
  { "example", N_ ("An example") },
  { "controls", N_ ("Touch, mouse and keys") },
  { "play", N_ ("Back to the puzzle") },
  { "forgetful", N_ ("This browser cannot keep your progress once you close the page.") },
  { 0 },
};

/* The data */

typedef struct {
  GsExportJob *job;
  const GsPageOptions *options;
  const GsPuzzlePage *part;
  GHashTable *ids;
  json_t *phrases;
} Writer;

json_t *
gs_page_list_cells (const guint *cells, guint n_cells)
{
  json_t *list = json_array ();

  for (guint i = 0; i < n_cells; i++)
    json_array_append_new (list, json_integer (cells[i]));
  return list;
}

/* Both take their argument. */
static json_t *
take_string (char *text)
{
  g_autofree char *owned = text;

  return json_string (owned);
}

static json_t *
take_strings (GStrv strings)
{
  g_auto (GStrv) owned = strings;
  json_t *list = json_array ();

  for (guint i = 0; owned[i] != NULL; i++)
    json_array_append_new (list, json_string (owned[i]));
  return list;
}

static void
add_words (json_t *object, const GsPageWord *list)
{
  for (; list->key != NULL; list++)
    json_object_set_new (object, list->key, json_string (_ (list->text)));
}

static json_t *
describe_illustrations (const GsIllustration *list)
{
  json_t *array = json_array ();

  for (; list->board != NULL; list++) {
    g_autoptr (GString) marks = g_string_new (list->marks);

    g_string_replace (marks, "/", "", 0);
    json_array_append_new (array, json_pack ("{so ss ss}", "rows",
                                             take_strings (g_strsplit (list->board, "/", -1)),
                                             "marks", marks->str, "caption", _ (list->caption)));
  }
  return array;
}

static json_t *
describe_guide (const GsDocument *document)
{
  const GsGuide *guide = gs_puzzle_get (document->kind)->guide;

  return json_pack ("{so so ss so}", "rules", take_strings (gs_handout_tell_rules (document)),
                    "key", describe_illustrations (guide->key), "intro", _ (guide->example_intro),
                    "example", describe_illustrations (guide->example));
}

/* Progress is kept under this. It follows from the board and the rules, so that it outlasts a new
 * export with other cases; @taken sets apart the copies of a board within one page. */
static char *
make_id (const json_t *puzzle, GHashTable *taken)
{
  char *content = json_dumps (puzzle, JSON_COMPACT);
  char *id = g_compute_checksum_for_string (G_CHECKSUM_SHA256, content, -1);
  guint copy;

  free (content);
  id[ID_LENGTH] = '\0';
  copy = GPOINTER_TO_UINT (g_hash_table_lookup (taken, id)) + 1;
  g_hash_table_replace (taken, id, GUINT_TO_POINTER (copy));
  return g_strdup_printf ("%s-%u", id, copy);
}

static json_t *
describe_board (const GsBoard *board, GsRules rules)
{
  const GsPuzzle *puzzle = gs_puzzle_get (board->kind);
  g_autofree char *literal = gs_board_to_literal (board);
  json_t *values = json_object ();

  for (guint i = 0; i < puzzle->n_parameters; i++)
    json_object_set_new (values, puzzle->parameters[i].key, json_integer (rules.values[i]));
  return json_pack ("{so so}", "rows", take_strings (g_strsplit (literal, "/", -1)), "rules",
                    values);
}

static json_t *
describe_steps (const Writer *writer, guint index, const GsSolution *proven)
{
  g_autoptr (GsExplanation) explanation =
      gs_handout_explain (writer->job, index, _ ("Its hints show moves without reasons."));
  json_t *steps = json_array ();

  for (guint i = 0; explanation != NULL && i < explanation->steps->len; i++) {
    const GsDeduction *step = gs_explanation_get_step (explanation, i);
    json_t *object = writer->part->describe_step (proven, step);

    if (object == NULL)
      continue;
    json_object_set_new (object, "look", gs_phrases_encode (writer->phrases, step->look));
    json_object_set_new (object, "why", gs_phrases_encode (writer->phrases, step->why));
    json_object_set_new (object, "move", gs_phrases_encode (writer->phrases, step->move));
    json_object_set_new (object, "cells",
                         gs_page_list_cells ((guint *) step->cells->data, step->cells->len));
    json_array_append_new (steps, object);
  }
  return steps;
}

static json_t *
make_hints (const Writer *writer, guint index, const GsSolution *proven, GError **error)
{
  GsBudget budget = gs_export_job_get_budget (writer->job);
  json_t *hints = writer->part->make_hints (proven, &budget, error);

  if (hints != NULL)
    json_object_set_new (hints, "steps", describe_steps (writer, index, proven));
  else
    gs_export_job_blame_case (writer->job, index, error);
  return hints;
}

static json_t *
describe_case (const Writer *writer, guint index, GError **error)
{
  GsExportJob *job = writer->job;
  const GsGuide *guide = gs_puzzle_get (job->document->kind)->guide;
  g_autoptr (GsSolution) proven = gs_export_job_solve (job, index, error);
  GsDifficulty difficulty;
  json_t *hints = NULL;
  json_t *puzzle;

  if (proven == NULL ||
      (writer->options->hints && !(hints = make_hints (writer, index, proven, error))))
    return NULL;
  difficulty = gs_handout_grade (job, index);
  puzzle = describe_board (proven->board, proven->rules);
  json_object_update_new (
      puzzle,
      json_pack ("{so si ss so so si so*}", "id", take_string (make_id (puzzle, writer->ids)),
                 "level", (int) difficulty, "difficulty",
                 difficulty != GS_DIFFICULTY_NONE ? gs_difficulty_get_name (difficulty) : "",
                 "goal", take_string (guide->describe_goal (proven->answer)), "summary",
                 take_string (gs_handout_summarize_rules (job->document, index)), "target",
                 (int) guide->get_target (proven->answer), "hints", hints));
  if (writer->options->names)
    json_object_set_new (
        puzzle, "name",
        take_string (gs_text_to_one_line (gs_document_get_case (job->document, index)->name)));
  return puzzle;
}

/* The element that holds the PageData of types.d.ts, which is also what Gridsmith reads back. */
static char *
write_data (GsExportJob *job, const GsPageOptions *options, GError **error)
{
  const GsDocument *document = job->document;
  const GsPuzzlePage *part = gs_puzzle_painter_get (document->kind)->page;
  g_autoptr (GHashTable) ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Writer writer = { job, options, part, ids, json_object () };
  json_t *puzzles = json_array ();
  json_t *texts = json_object ();
  json_auto_t *data =
      json_pack ("{si ss ss ss ss so so so so}", "version", GS_PAGE_DATA_VERSION, "kind",
                 gs_puzzle_get (document->kind)->id, "title", document->title, "author",
                 document->author, "licence", document->licence, "puzzles", puzzles, "guide",
                 describe_guide (document), "words", texts, "phrases", writer.phrases);
  GString *element;
  char *text;

  add_words (texts, words);
  add_words (texts, part->words);
  if (options->hints)
    add_words (texts, part->hint_words);
  for (guint i = 0; i < document->cases->len; i++) {
    json_t *puzzle = describe_case (&writer, i, error);

    if (puzzle == NULL)
      return NULL;
    json_array_append_new (puzzles, puzzle);
  }
  if (!gs_export_job_check (job, error))
    return NULL;

  /* A "<" can only be within a string, and without any the element cannot be ended early. */
  text = json_dumps (data, JSON_COMPACT);
  element = g_string_new (GS_PAGE_DATA_TAG);
  for (const char *at = text; *at != '\0'; at++) {
    if (*at == '<')
      g_string_append (element, "\\u003c");
    else
      g_string_append_c (element, *at);
  }
  free (text);
  return g_string_free (g_string_append (element, "</script>"), FALSE);
}

/* The file */

/* Leaves out indentation and comments, which are about a third of the sources. Only comments that
 * start a line are taken, so no string can be mistaken for one. */
static void
append_source (GString *text, GsResourceFunc resource, const char *folder, const char *name)
{
  g_autofree char *path = g_build_path ("/", GS_PAGE_RESOURCES, folder, name, NULL);
  g_autoptr (GBytes) source = gs_resource_read (resource, path);
  g_autoptr (GRegex) spare =
      g_regex_new ("^\\s*(//.*\\s*|/\\*[\\s\\S]*?\\*/\\s*)*|\\r", G_REGEX_MULTILINE, 0, NULL);
  g_autofree char *lean =
      g_regex_replace_literal (spare, g_bytes_get_data (source, NULL), -1, 0, "", 0, NULL);

  g_string_append (text, lean);
}

/* How the Content-Security-Policy names the one script and the one style sheet that it allows. */
static char *
hash_source (const GString *source)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  g_autofree char *encoded = NULL;
  guint8 digest[32];
  gsize size = sizeof digest;

  g_checksum_update (checksum, (const guchar *) source->str, (gssize) source->len);
  g_checksum_get_digest (checksum, digest, &size);
  encoded = g_base64_encode (digest, size);
  return g_strconcat ("sha256-", encoded, NULL);
}

static void
add_sources (GHashTable *fields, GsKind kind, gboolean hints)
{
  GsResourceFunc own = gs_puzzle_painter_get (kind)->page->get_resource;
  const char *folder = gs_puzzle_get (kind)->id;
  GString *style = g_string_new (NULL);
  GString *script = g_string_new (NULL);

  append_source (style, gs_page_get_resource, "", "page.css");
  append_source (style, own, folder, "page.css");
  append_source (script, gs_page_get_resource, "", "parts.js");
  append_source (script, gs_page_get_resource, "", "page.js");
  append_source (script, own, folder, "page.js");
  if (hints)
    append_source (script, own, folder, "hints.js");
  g_hash_table_insert (fields, "@STYLE_HASH@", hash_source (style));
  g_hash_table_insert (fields, "@SCRIPT_HASH@", hash_source (script));
  g_hash_table_insert (fields, "@STYLE@", g_string_free (style, FALSE));
  g_hash_table_insert (fields, "@SCRIPT@", g_string_free (script, FALSE));
}

static void
add_text (GHashTable *fields, char *field, const char *text)
{
  g_hash_table_insert (fields, field, g_markup_escape_text (text, -1));
}

static gboolean
fill_field (const GMatchInfo *match, GString *result, gpointer fields)
{
  g_autofree char *field = g_match_info_fetch (match, 0);

  g_string_append (result, g_hash_table_lookup (fields, field));
  return FALSE;
}

gboolean
gs_page_check (const GsExportJob *job, GError **error)
{
  const GsDocument *document = job->document;

  if (gs_puzzle_painter_get (document->kind)->page == NULL) {
    g_set_error (error, GS_ERROR, GS_ERROR_INVALID, _ ("%s cannot be played on a web page"),
                 _ (gs_puzzle_get (document->kind)->name));
    return FALSE;
  }
  if (document->cases->len > MAX_PUZZLES) {
    g_set_error (error, GS_ERROR, GS_ERROR_INVALID,
                 _ ("A web page holds at most %u puzzles. Choose fewer cases."), MAX_PUZZLES);
    return FALSE;
  }
  for (guint i = 0; i < document->cases->len; i++) {
    const GsBoard *board = gs_document_get_case (document, i)->board;

    if (MAX (board->rows, board->columns) > MAX_SIDE) {
      g_set_error (error, GS_ERROR, GS_ERROR_INVALID,
                   _ ("The board is %1$u × %2$u, and a web page takes at most %3$u × %3$u"),
                   board->rows, board->columns, MAX_SIDE);
      gs_export_job_blame_case (job, i, error);
      return FALSE;
    }
  }
  return TRUE;
}

GBytes *
gs_page_write (GsExportJob *job, const GsPageOptions *options, GError **error)
{
  g_autoptr (GHashTable) fields = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  g_autoptr (GRegex) field = g_regex_new ("@[A-Z_]+@", 0, 0, NULL);
  g_autoptr (GString) template = g_string_new (NULL);
  g_autofree char *title = gs_handout_dup_title (job->document);
  g_autofree char *credits = gs_handout_dup_credits (job->document);
  char *data;
  char *page;

  if (!gs_page_check (job, error) || !(data = write_data (job, options, error)))
    return NULL;
  g_hash_table_insert (fields, "@DATA@", data);
  add_sources (fields, job->document->kind, options->hints);
  add_text (fields, "@TITLE@", title);
  add_text (fields, "@CREDITS@", credits);
  /* Translators: the code of your language, for the web page's lang attribute. */
  add_text (fields, "@LANGUAGE@", C_ ("language code", "en"));
  add_text (fields, "@NEEDS_SCRIPT@",
            _ ("To play these puzzles, open this file in a web browser with JavaScript on."));

  /* In one pass, so that a field's name in a title is not taken for a field. */
  append_source (template, gs_page_get_resource, "", "page.html");
  page = g_regex_replace_eval (field, template->str, -1, 0, 0, fill_field, fields, NULL);
  return g_bytes_new_take (page, strlen (page));
}
