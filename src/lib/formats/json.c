/* JSON has no one shape for tests. The values of keys such as "input" are read, wherever they are;
 * a file without such keys is searched for anything that holds a board. */
#include "lib/formats/document-file.h"
#include "lib/formats/embedded.h"
#include "lib/formats/text/unwrap.h"

#include <glib/gi18n-lib.h>
#include <jansson.h>

#define MAX_EXACT_NUMBER 9007199254740992.0 /* 2^53 */
#define MAX_QUOTED 40

G_DEFINE_AUTOPTR_CLEANUP_FUNC (json_t, json_decref)

typedef struct {
  GsFindings *findings;
  GString *path; /* of the value in hand, such as "tests[2].input" */
  GCancellable *cancellable;
} Reader;

static gboolean
is_one_of (const char *key, const char *const *names)
{
  while (*names != NULL && g_ascii_strcasecmp (key, *names) != 0)
    names++;
  return *names != NULL;
}

static const char *
get_path (const Reader *self)
{
  return self->path->len > 0 ? self->path->str : "JSON";
}

/* A string as it is, a whole number in digits, null as nothing, and anything else as "?". */
static void
append_scalar (GString *text, const json_t *value)
{
  double number = json_number_value (value);

  if (json_is_string (value))
    g_string_append (text, json_string_value (value));
  else if (json_is_number (value) && ABS (number) < MAX_EXACT_NUMBER && number == (gint64) number)
    g_string_append_printf (text, "%" G_GINT64_FORMAT, (gint64) number);
  else if (!json_is_null (value))
    g_string_append_c (text, '?');
}

/* An array of cells: numbers, nulls and single characters. */
static gboolean
is_row (const json_t *value)
{
  for (gsize i = 0; i < json_array_size (value); i++) {
    const json_t *cell = json_array_get (value, i);

    if (json_is_array (cell) || json_is_object (cell) || json_string_length (cell) > 1)
      return FALSE;
  }
  return json_array_size (value) > 0;
}

static gboolean
is_line (const json_t *value)
{
  const char *newline = json_is_string (value) ? strchr (json_string_value (value), '\n') : NULL;

  return json_is_string (value) && (newline == NULL || newline[1] == '\0');
}

/* An array of rows or of lines, as text; or NULL. Rows get their size, which JSON leaves in no
 * doubt, unless the first of them is the size. */
static GString *
write_rows (const json_t *array)
{
  g_autoptr (GString) text = g_string_new (NULL);
  gsize n_rows = json_array_size (array), width = json_array_size (json_array_get (array, 0));

  if (width > 0 && (width != 2 || json_array_size (json_array_get (array, n_rows - 1)) == 2))
    g_string_append_printf (text, "%ux%u\n", (guint) n_rows, (guint) width);
  for (gsize i = 0; i < n_rows; i++) {
    const json_t *row = json_array_get (array, i);

    if (width > 0 ? !is_row (row) : !is_line (row))
      return NULL;
    for (gsize column = 0; column < json_array_size (row); column++) {
      g_string_append (text, column > 0 ? "," : "");
      append_scalar (text, json_array_get (row, column));
    }
    if (width == 0)
      append_scalar (text, row);
    if (text->len == 0 || text->str[text->len - 1] != '\n')
      g_string_append_c (text, '\n');
  }
  return n_rows > 0 ? g_steal_pointer (&text) : NULL;
}

static gboolean
read_text (Reader *self, const char *text, gboolean is_wanted, GError **error)
{
  g_autoptr (GError) refusal = NULL;

  if (gs_findings_add_embedded (self->findings, gs_span_of_string (text), get_path (self),
                                self->cancellable, &refusal))
    return TRUE;
  if (is_wanted || !g_error_matches (refusal, GS_READ_ERROR, GS_ERROR_INVALID)) {
    g_propagate_error (error, g_steal_pointer (&refusal));
    return FALSE;
  }
  gs_findings_skip_sketch (self->findings, g_steal_pointer (&refusal));
  return TRUE;
}

typedef enum {
  FIND_KEYS, /* reads nothing but what a key announces */
  ANNOUNCED, /* inside such a value, where damage refuses the file */
  TRY_ANYTHING,
} Mode;

static gboolean read_value (Reader *self, json_t *value, Mode mode, GError **error);

static void
read_output (Reader *self, json_t *object, guint first)
{
  /* Where both are there, "output" is what a program printed. */
  static const char *const keys[] = { "expected", "expected_output", "expectedOutput",
                                      "answer",   "output",          "out",
                                      "stdout" };
  g_autoptr (GString) output = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++) {
    if (json_object_get (object, keys[i]) != NULL) {
      append_scalar (output, json_object_get (object, keys[i]));
      gs_findings_add_output (self->findings, first, gs_span_of_string (output->str),
                              get_path (self));
      return;
    }
  }
}

static gboolean
read_object (Reader *self, json_t *object, Mode mode, GError **error)
{
  static const char *const keys[] = { "input", "in", "stdin", "board", "boards", "grid", NULL };
  gsize length = self->path->len;
  const char *key;
  json_t *value;

  json_object_foreach (object, key, value)
  {
    g_autofree char *shown = gs_span_quote (gs_span_of_string (key), MAX_QUOTED);
    gboolean is_announced = mode != TRY_ANYTHING && is_one_of (key, keys);
    gboolean is_text = is_announced && json_is_string (value);
    guint first = self->findings->boards->len;

    g_string_append_printf (self->path, "%s%s", length > 0 ? "." : "", shown);
    if (is_text ? !read_text (self, json_string_value (value), TRUE, error)
                : !read_value (self, value, is_announced ? ANNOUNCED : mode, error))
      return FALSE;
    if (is_announced && self->findings->boards->len > first)
      read_output (self, object, first);
    else if (is_text)
      gs_findings_warn (self->findings, 0, _ ("No board was found in %s"), get_path (self));
    g_string_truncate (self->path, length);
  }
  return TRUE;
}

static gboolean
read_value (Reader *self, json_t *value, Mode mode, GError **error)
{
  g_autoptr (GString) rows = mode != FIND_KEYS && json_is_array (value) ? write_rows (value) : NULL;
  gsize length = self->path->len;

  if (rows != NULL)
    return read_text (self, rows->str, mode == ANNOUNCED, error);
  if (json_is_object (value))
    return read_object (self, value, mode, error);
  /* A string of one line is a name, even if it is "SYS". */
  if (json_is_string (value) && mode != FIND_KEYS && !is_line (value))
    return read_text (self, json_string_value (value), mode == ANNOUNCED, error);
  for (gsize i = 0; i < json_array_size (value); i++) {
    g_string_append_printf (self->path, "[%u]", (guint) i);
    if (!read_value (self, json_array_get (value, i), mode, error))
      return FALSE;
    g_string_truncate (self->path, length);
  }
  return TRUE;
}

/* One value, or an array of them if there are several, as in JSON Lines. */
static json_t *
parse_values (GsSpan text, GError **error)
{
  const gsize flags =
      JSON_DISABLE_EOF_CHECK | JSON_DECODE_INT_AS_REAL | JSON_ALLOW_NUL | JSON_REJECT_DUPLICATES;
  g_autoptr (json_t) values = json_array ();
  guint line = 1;

  while (!gs_span_is_empty (gs_span_trim (text))) {
    json_error_t cause;
    json_t *value = json_loadb (text.start, gs_span_length (text), flags, &cause);

    if (value == NULL) {
      g_autofree char *quoted = gs_span_quote (gs_span_of_string (cause.text), 2 * MAX_QUOTED);

      gs_refuse (error, GS_ERROR_INVALID, line + MAX (cause.line, 1) - 1,
                 _ ("This is not valid JSON: %s"), quoted);
      return NULL;
    }
    json_array_append_new (values, value);
    for (const char *end = text.start + cause.position; text.start < end; text.start++)
      line += *text.start == '\n';
  }
  return json_incref (json_array_size (values) == 1 ? json_array_get (values, 0) : values);
}

/* A copy from a web page or a chat may have no-break spaces or curly quotes. */
static json_t *
parse (GsSpan text, GError **error)
{
  json_t *root = parse_values (text, NULL);
  g_autoptr (GString) plain = root == NULL ? gs_text_unwrap_markup (text) : NULL;

  return root != NULL ? root
                      : parse_values (plain != NULL ? gs_span_of_string (plain->str) : text, error);
}

/* Code has brackets too, but hardly starts with a key in quotes. */
static gboolean
starts_with_key (GsSpan text)
{
  gs_span_skip (&text, "[");
  text = gs_span_trim (text);
  return gs_span_skip (&text, "{") && gs_span_has_prefix (gs_span_trim (text), "\"");
}

GsFindings *
gs_json_read (GsSpan text, gboolean is_named, GCancellable *cancellable, GError **error)
{
  GsSpan trimmed = gs_span_trim (text);

  if (!gs_span_has_prefix (trimmed, "[") && !gs_span_has_prefix (trimmed, "{"))
    return NULL;

  g_autoptr (json_t) root = parse (text, is_named || starts_with_key (trimmed) ? error : NULL);

  if (root == NULL)
    return NULL;

  g_autoptr (GsFindings) findings = gs_findings_new ();
  g_autoptr (GString) path = g_string_new (NULL);
  Reader self = { findings, path, cancellable };

  if (!read_value (&self, root, FIND_KEYS, error) ||
      (findings->boards->len == 0 && !read_value (&self, root, TRY_ANYTHING, error)))
    return NULL;
  /* Rows as a program prints them are JSON only by chance. */
  return findings->boards->len > 0 || is_named || starts_with_key (trimmed)
             ? g_steal_pointer (&findings)
             : NULL;
}

/* The web page */

static gboolean
refuse_page (GError **error)
{
  return gs_refuse (error, GS_ERROR_INVALID, 0, _ ("The puzzles in this page are damaged"));
}

static void
read_page_text (const json_t *object, const char *key, char **field)
{
  if (json_is_string (json_object_get (object, key)))
    gs_set_text (field, json_string_value (json_object_get (object, key)));
}

static gboolean
read_page_rules (const json_t *rules, GsCase *item, GError **error)
{
  const GsPuzzle *puzzle = gs_puzzle_get (item->board->kind);

  for (guint i = 0; i < puzzle->n_parameters; i++) {
    const json_t *value = json_object_get (rules, puzzle->parameters[i].key);
    g_autoptr (GString) digits = g_string_new (NULL);

    if (value == NULL)
      continue;
    append_scalar (digits, value);
    if (!gs_parameter_read (&puzzle->parameters[i], gs_span_of_string (digits->str), 0,
                            &item->rules.values[i], error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
read_page_puzzle (const json_t *puzzle, GsDocument *document, GError **error)
{
  const json_t *rows = json_object_get (puzzle, "rows");
  gsize n_rows = json_array_size (rows), width = json_string_length (json_array_get (rows, 0));

  if (MAX (n_rows, width) > GS_MAX_SIDE)
    return gs_refuse_board_size (error, 0);
  if (width == 0)
    return refuse_page (error);

  g_autoptr (GsBoard) board = gs_board_new (document->kind, n_rows, width);

  for (gsize i = 0; i < n_rows; i++) {
    const json_t *row = json_array_get (rows, i);

    if (json_string_length (row) != width ||
        strspn (json_string_value (row), gs_puzzle_get (document->kind)->cells) != width)
      return refuse_page (error);
    memcpy (&board->cells[i * width], json_string_value (row), width);
  }

  GsCase *added = gs_document_add (document, board, "");

  read_page_text (puzzle, "name", &added->name);
  return read_page_rules (json_object_get (puzzle, "rules"), added, error);
}

GsDocument *
gs_page_read (GsSpan text, GError **error)
{
  const char *tag =
      gs_span_has_prefix (gs_span_trim (text), "<") ? gs_span_find (text, GS_PAGE_DATA_TAG) : NULL;

  if (tag == NULL)
    return NULL;

  GsSpan data = { tag + strlen (GS_PAGE_DATA_TAG), text.end };
  const char *end = gs_span_find (data, "</script>");
  g_autoptr (json_t) root = end != NULL ? parse ((GsSpan){ data.start, end }, NULL) : NULL;
  const json_t *puzzles = json_object_get (root, "puzzles");
  GsKind kind;

  if (json_number_value (json_object_get (root, "version")) > GS_PAGE_DATA_VERSION) {
    gs_refuse (error, GS_ERROR_INVALID, 0, _ ("This page needs a newer Gridsmith"));
    return NULL;
  }
  if (json_array_size (puzzles) == 0 ||
      !gs_kind_from_id (json_string_value (json_object_get (root, "kind")), &kind)) {
    refuse_page (error);
    return NULL;
  }

  g_autoptr (GsDocument) document = gs_document_new (kind);

  read_page_text (root, "title", &document->title);
  read_page_text (root, "author", &document->author);
  read_page_text (root, "licence", &document->licence);
  for (gsize i = 0; i < json_array_size (puzzles); i++) {
    if (!read_page_puzzle (json_array_get (puzzles, i), document, error))
      return NULL;
  }
  return g_steal_pointer (&document);
}
