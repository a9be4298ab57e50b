/* The syntax is that of a key file, but GKeyFile cannot read it well: it names no lines in its
 * errors, and silently merges repeated groups and keys. */
#include "lib/formats/document-file.h"

#include <glib/gi18n-lib.h>

#define HEADER_GROUP "[Gridsmith]"
#define CASE_GROUP "[Case]"
#define END_GROUP "[End]"
#define AFTER_END "" /* the key of the comments at the very end */
#define MAX_QUOTED 40

/* Each of the first is written as a backslash and the letter below it. */
static const char escaped_characters[] = "\\\n\r\t\f ";
static const char escape_letters[] = "\\nrtfs";

/* Comments are written even if the line below them no longer is. */
static void
append_comments (GString *file, const GArray *comments, const char *key)
{
  for (guint i = 0; comments != NULL && i < comments->len; i++) {
    const GsComment *comment = &g_array_index (comments, GsComment, i);

    if (g_strcmp0 (comment->key, key) == 0)
      g_string_append (file, comment->text);
  }
}

static void
append_group (GString *file, const GArray *comments, const char *group)
{
  if (file->len > 0)
    g_string_append_c (file, '\n');
  append_comments (file, comments, group);
  g_string_append_printf (file, "%s\n", group);
}

static void
append_text (GString *file, const GArray *comments, const char *key, const char *value)
{
  append_comments (file, comments, key);
  if (value[0] == '\0')
    return;
  g_string_append_printf (file, "%s=", key);
  for (const char *at = value; *at != '\0'; at++) {
    const char *escaped = strchr (escaped_characters, *at);
    gboolean inner_space = *at == ' ' && at != value && at[1] != '\0';

    if (escaped != NULL && !inner_space) {
      g_string_append_c (file, '\\');
      g_string_append_c (file, escape_letters[escaped - escaped_characters]);
    } else {
      g_string_append_c (file, *at);
    }
  }
  g_string_append_c (file, '\n');
}

/* With NULL for @rules, only their comments. */
static void
append_rules (GString *file, const GArray *comments, const GsPuzzle *puzzle, const GsRules *rules)
{
  for (guint i = 0; i < puzzle->n_parameters; i++) {
    append_comments (file, comments, puzzle->parameters[i].key);
    if (rules != NULL)
      g_string_append_printf (file, "%s=%u\n", puzzle->parameters[i].key, rules->values[i]);
  }
}

/* The comments of rows that have been removed go above the last row. */
static void
append_rows (GString *file, const GArray *comments, const GsBoard *board)
{
  guint next = 0;

  for (gsize row = 0; row < board->rows; row++) {
    for (; comments != NULL && next < comments->len; next++) {
      const GsComment *comment = &g_array_index (comments, GsComment, next);

      if (comment->row > row && row + 1 < board->rows)
        break;
      if (comment->key == NULL)
        g_string_append (file, comment->text);
    }
    g_string_append_len (file, &board->cells[row * board->columns], board->columns);
    g_string_append_c (file, '\n');
  }
}

static void
append_case (GString *file, const GsCase *item, gboolean with_rules)
{
  const GsBoard *board = item->board;

  append_group (file, item->comments, CASE_GROUP);
  append_text (file, item->comments, "Name", item->name);
  append_text (file, item->comments, "Note", item->note);
  append_text (file, item->comments, "Sample", item->sample ? "true" : "");
  append_rules (file, item->comments, gs_puzzle_get (board->kind),
                with_rules ? &item->rules : NULL);
  append_comments (file, item->comments, "Size");
  g_string_append_printf (file, "Size=%ux%u\n", board->rows, board->columns);
  append_rows (file, item->comments, board);
}

/* Version 2 adds only rules for each case. A document without them is written as version 1, which
 * every Gridsmith can open. */
GBytes *
gs_document_file_write (const GsDocument *document)
{
  const GsPuzzle *puzzle = gs_puzzle_get (document->kind);
  const GArray *comments = document->comments;
  gboolean common_rules = gs_document_has_common_rules (document);
  GString *file = g_string_new (NULL);

  append_group (file, comments, HEADER_GROUP);
  append_text (file, comments, "Version", common_rules ? "1" : "2");
  append_text (file, comments, "Kind", puzzle->id);
  append_rules (file, comments, puzzle,
                common_rules ? &gs_document_get_case (document, 0)->rules : NULL);
  append_text (file, comments, "Title", document->title);
  append_text (file, comments, "Author", document->author);
  append_text (file, comments, "Licence", document->licence);
  for (guint i = 0; i < document->cases->len; i++)
    append_case (file, gs_document_get_case (document, i), !common_rules);
  append_group (file, comments, END_GROUP);
  append_comments (file, comments, AFTER_END);
  return g_string_free_to_bytes (file);
}

void
gs_document_file_move_comments (GsDocument *document, GsCase *item)
{
  g_autoptr (GArray) outer = g_steal_pointer (&document->comments);
  g_autoptr (GArray) inner = g_steal_pointer (&item->comments);

  for (guint i = 0; outer != NULL && i < outer->len; i++)
    gs_comments_add (&item->comments, CASE_GROUP, 0, g_array_index (outer, GsComment, i).text);
  for (guint i = 0; inner != NULL && i < inner->len; i++) {
    const GsComment *comment = &g_array_index (inner, GsComment, i);

    gs_comments_add (&item->comments, comment->key, comment->row, comment->text);
  }
}

GBytes *
gs_document_file_write_checked (const GsDocument *document, GError **error)
{
  g_autoptr (GBytes) file = gs_document_file_write (document);

  if (g_bytes_get_size (file) > GS_MAX_FILE_SIZE) {
    gs_refuse_file_size (error);
    return NULL;
  }
  return g_steal_pointer (&file);
}

typedef struct {
  GsLines lines;
  GsSpan line;       /* the next one to understand, trimmed; empty at the end */
  GString *comments; /* those above it; NULL while looking ahead */
  const char *cells; /* of the puzzle, once that is known */
  GsRules rules;     /* the header's, for cases that have none */
} Reader;

/* One "Key=value" line that a group may have. */
typedef struct {
  const char *key;
  GsSpan value;
  guint line; /* 0 if it is absent */
} Entry;

/* A puzzle may have "#" for a cell. */
static gboolean
is_comment (const Reader *reader, GsSpan line)
{
  if (*line.start != '#')
    return FALSE;
  while (line.start < line.end && strchr (reader->cells, *line.start) != NULL)
    line.start++;
  return !gs_span_is_empty (line);
}

static void
advance (Reader *reader)
{
  GsSpan line;

  while (gs_lines_next (&reader->lines, &line)) {
    reader->line = line = gs_span_trim (line);
    if (gs_span_is_empty (line))
      continue;
    if (!is_comment (reader, line))
      return;
    if (reader->comments != NULL)
      g_string_append_c (g_string_append_len (reader->comments, line.start, gs_span_length (line)),
                         '\n');
  }
  reader->line.start = reader->line.end;
}

/* Moves past the current line, and adds the comments above it to @comments. */
static void
take_line (Reader *reader, GArray **comments, const char *key, guint row)
{
  if (reader->comments->len > 0)
    gs_comments_add (comments, key, row, reader->comments->str);
  g_string_truncate (reader->comments, 0);
  advance (reader);
}

static gboolean
expect_group (const Reader *reader, const char *group, GError **error)
{
  return gs_span_is (reader->line, group) ||
         gs_refuse (error, GS_ERROR_INVALID, reader->lines.number, _ ("Expected %s here"), group);
}

static gboolean
split_entry (GsSpan line, GsSpan *key, GsSpan *value)
{
  const char *equals = memchr (line.start, '=', gs_span_length (line));

  if (equals == NULL)
    return FALSE;
  *key = gs_span_trim ((GsSpan){ line.start, equals });
  *value = gs_span_trim ((GsSpan){ equals + 1, line.end });
  return TRUE;
}

/* The entry of the group that starts on the current line, without moving. */
static Entry
look_ahead (Reader reader, const char *wanted)
{
  Entry entry = { .key = wanted };
  GsSpan key;

  reader.comments = NULL;
  for (advance (&reader); split_entry (reader.line, &key, &entry.value); advance (&reader)) {
    if (gs_span_is (key, wanted)) {
      entry.line = reader.lines.number;
      break;
    }
  }
  return entry;
}

static gboolean
is_any_parameter (GsSpan key)
{
  for (GsKind kind = 0; kind < GS_N_KINDS; kind++) {
    for (guint i = 0; i < gs_puzzle_get (kind)->n_parameters; i++) {
      if (gs_span_is (key, gs_puzzle_get (kind)->parameters[i].key))
        return TRUE;
    }
  }
  return FALSE;
}

/* Reads a group's first line and its entries. @entries starts with GS_MAX_PARAMETERS for the rules
 * of @kind. Those of another puzzle are allowed, and mean nothing. */
static gboolean
read_group (Reader *reader, const char *group, GsKind kind, Entry *entries, gsize n_entries,
            GArray **comments, GError **error)
{
  GsSpan key, value;

  for (guint i = 0; i < gs_puzzle_get (kind)->n_parameters; i++)
    entries[i].key = gs_puzzle_get (kind)->parameters[i].key;
  take_line (reader, comments, group, 0);
  while (split_entry (reader->line, &key, &value)) {
    Entry *entry = entries, *end = entries + n_entries;

    while (entry < end && (entry->key == NULL || !gs_span_is (key, entry->key)))
      entry++;
    if (entry == end && is_any_parameter (key)) {
      advance (reader);
    } else if (entry < end && entry->line == 0) {
      entry->value = value;
      entry->line = reader->lines.number;
      take_line (reader, comments, entry->key, 0);
    } else {
      g_autofree char *quoted = gs_span_quote (key, MAX_QUOTED);

      return gs_refuse (error, GS_ERROR_INVALID, reader->lines.number,
                        _ ("The key “%s” is unknown or repeated here"), quoted);
    }
  }
  return TRUE;
}

static gboolean
refuse_value (const Entry *entry, const char *expected, GError **error)
{
  return gs_refuse (error, GS_ERROR_INVALID, entry->line, _ ("%1$s must be %2$s"), entry->key,
                    expected);
}

static gboolean
require (const Entry *entry, guint group_line, GError **error)
{
  return entry->line != 0 ||
         gs_refuse (error, GS_ERROR_INVALID, group_line, _ ("The key “%s” is missing"), entry->key);
}

static gboolean
read_text (const Entry *entry, char **field, GError **error)
{
  if (entry->line == 0)
    return TRUE;
  if (!g_utf8_validate_len (entry->value.start, gs_span_length (entry->value), NULL))
    return refuse_value (entry, "UTF-8", error);

  g_autoptr (GString) text = g_string_new (NULL);

  for (const char *at = entry->value.start; at < entry->value.end; at++) {
    const char *letter = NULL;

    if (*at == '\\' && (++at == entry->value.end || !(letter = strchr (escape_letters, *at))))
      return gs_refuse (error, GS_ERROR_INVALID, entry->line,
                        _ ("A backslash in text must be written twice"));
    g_string_append_c (text, letter != NULL ? escaped_characters[letter - escape_letters] : *at);
  }
  gs_set_text (field, text->str);
  return TRUE;
}

gboolean
gs_parameter_read (const GsParameter *parameter, GsSpan text, guint line, guint *value,
                   GError **error)
{
  if (gs_span_skip_number (&text, value) && gs_span_is_empty (text) && *value >= parameter->least &&
      *value <= parameter->most)
    return TRUE;
  return gs_refuse (error, GS_ERROR_INVALID, line,
                    _ ("%1$s must be a whole number from %2$u to %3$u"), parameter->key,
                    parameter->least, parameter->most);
}

static gboolean
read_rules (const Entry *entries, GsKind kind, GsRules *rules, GError **error)
{
  const GsPuzzle *puzzle = gs_puzzle_get (kind);

  for (guint i = 0; i < puzzle->n_parameters; i++) {
    if (entries[i].line != 0 && !gs_parameter_read (&puzzle->parameters[i], entries[i].value,
                                                    entries[i].line, &rules->values[i], error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
read_flag (const Entry *entry, gboolean *field, GError **error)
{
  *field = gs_span_is (entry->value, "true");
  return entry->line == 0 || *field || gs_span_is (entry->value, "false") ||
         refuse_value (entry, "true | false", error);
}

static gboolean
read_kind (const Entry *entry, GsKind *kind, GError **error)
{
  g_autofree char *id = gs_span_quote (entry->value, MAX_QUOTED);

  return gs_kind_from_id (id, kind) ||
         gs_refuse (error, GS_ERROR_INVALID, entry->line, _ ("“%s” is not a kind of puzzle"), id);
}

static gboolean
check_version (const Entry *entry, GError **error)
{
  g_autofree char *quoted = gs_span_quote (entry->value, MAX_QUOTED);
  GsSpan rest = entry->value;
  guint version;

  gs_span_skip_number (&rest, &version);
  if (version == 0 || (version < GS_DOCUMENT_VERSION && !gs_span_is_empty (rest)))
    return refuse_value (entry, "1 | 2", error);
  return (version <= GS_DOCUMENT_VERSION && gs_span_is_empty (rest)) ||
         gs_refuse (
             error, GS_ERROR_INVALID, entry->line,
             _ ("Format version %1$s needs a newer Gridsmith; this one reads up to version %2$u"),
             quoted, GS_DOCUMENT_VERSION);
}

/* The version comes first wherever it stands, since a newer format may have any other keys. */
static GsDocument *
read_header (Reader *reader, GError **error)
{
  enum {
    VERSION = GS_MAX_PARAMETERS,
    KIND,
    TITLE,
    AUTHOR,
    LICENCE,
    N_KEYS
  };
  Entry entries[N_KEYS] = {
    [VERSION].key = "Version", [KIND].key = "Kind",       [TITLE].key = "Title",
    [AUTHOR].key = "Author",   [LICENCE].key = "Licence",
  };
  Entry version = look_ahead (*reader, "Version"), id = look_ahead (*reader, "Kind");
  guint group_line = reader->lines.number;
  GsKind kind;

  if (!expect_group (reader, HEADER_GROUP, error) || !require (&version, group_line, error) ||
      !check_version (&version, error) || !require (&id, group_line, error) ||
      !read_kind (&id, &kind, error))
    return NULL;

  g_autoptr (GsDocument) document = gs_document_new (kind);

  reader->cells = gs_puzzle_get (kind)->cells;
  reader->rules = gs_contest_rules (kind);
  if (!read_group (reader, HEADER_GROUP, kind, entries, N_KEYS, &document->comments, error) ||
      !read_rules (entries, kind, &reader->rules, error) ||
      !read_text (&entries[TITLE], &document->title, error) ||
      !read_text (&entries[AUTHOR], &document->author, error) ||
      !read_text (&entries[LICENCE], &document->licence, error))
    return NULL;
  return g_steal_pointer (&document);
}

static gboolean
read_size (const Entry *entry, guint *rows, guint *columns, GError **error)
{
  GsSpan rest = entry->value;

  if (!gs_span_skip_number (&rest, rows) || !gs_span_skip (&rest, "x") ||
      !gs_span_skip_number (&rest, columns) || !gs_span_is_empty (rest) || *rows == 0 ||
      *columns == 0)
    return refuse_value (entry, "ROWSxCOLUMNS", error);
  return MAX (*rows, *columns) <= GS_MAX_SIDE || gs_refuse_board_size (error, entry->line);
}

static gboolean
read_rows (Reader *reader, GsBoard *board, GArray **comments, GError **error)
{
  const char *values = gs_puzzle_get (board->kind)->cells;
  gboolean is_cell[256] = { FALSE };

  for (const char *value = values; *value != '\0'; value++)
    is_cell[(guint8) *value] = TRUE;
  for (gsize row = 0; row < board->rows; row++) {
    gboolean valid = gs_span_length (reader->line) == board->columns;

    for (guint column = 0; valid && column < board->columns; column++)
      valid = is_cell[(guint8) reader->line.start[column]];
    if (!valid)
      return gs_refuse (error, GS_ERROR_INVALID, reader->lines.number,
                        _ ("Expected row %1$u here: a line of length %2$u, made of “%3$s”"),
                        (guint) row + 1, board->columns, values);
    memcpy (&board->cells[row * board->columns], reader->line.start, board->columns);
    take_line (reader, comments, NULL, row);
  }
  return TRUE;
}

static gboolean
read_case (Reader *reader, GsDocument *document, GError **error)
{
  enum {
    NAME = GS_MAX_PARAMETERS,
    NOTE,
    SAMPLE,
    SIZE,
    N_KEYS
  };
  Entry entries[N_KEYS] = {
    [NAME].key = "Name", [NOTE].key = "Note", [SAMPLE].key = "Sample", [SIZE].key = "Size"
  };
  guint group_line = reader->lines.number;
  guint rows = 0, columns = 0;
  g_autoptr (GArray) comments = NULL;

  if (!expect_group (reader, CASE_GROUP, error))
    return FALSE;
  if (document->cases->len == GS_MAX_CASES)
    return gs_refuse_case_count (error, group_line);
  if (!read_group (reader, CASE_GROUP, document->kind, entries, N_KEYS, &comments, error) ||
      !require (&entries[SIZE], group_line, error) ||
      !read_size (&entries[SIZE], &rows, &columns, error))
    return FALSE;

  g_autoptr (GsBoard) board = gs_board_new (document->kind, rows, columns);
  GsCase *added = gs_document_add (document, board, "");

  added->rules = reader->rules;
  added->comments = g_steal_pointer (&comments);
  return read_rules (entries, document->kind, &added->rules, error) &&
         read_text (&entries[NAME], &added->name, error) &&
         read_text (&entries[NOTE], &added->note, error) &&
         read_flag (&entries[SAMPLE], &added->sample, error) &&
         read_rows (reader, board, &added->comments, error);
}

static gboolean
read_cases (Reader *reader, GsDocument *document, GError **error)
{
  do {
    if (gs_span_is_empty (reader->line))
      return gs_refuse (error, GS_ERROR_INVALID, reader->lines.number,
                        _ ("The file is cut short: its last line should be %s"), END_GROUP);
    if (!read_case (reader, document, error))
      return FALSE;
  } while (!gs_span_is (reader->line, END_GROUP));
  take_line (reader, &document->comments, END_GROUP, 0);
  if (!gs_span_is_empty (reader->line))
    return gs_refuse (error, GS_ERROR_INVALID, reader->lines.number, _ ("Nothing may follow %s"),
                      END_GROUP);
  take_line (reader, &document->comments, AFTER_END, 0);
  return TRUE;
}

static Reader
start_reading (GsSpan text, GString *comments)
{
  Reader reader = {
    .lines.rest = text, .line = { text.start, text.start }, .comments = comments, .cells = ""
  };

  advance (&reader);
  return reader;
}

gboolean
gs_document_file_recognise (GsSpan text)
{
  return gs_span_is (start_reading (text, NULL).line, HEADER_GROUP);
}

GsDocument *
gs_document_file_read (const char *text, gsize length, GError **error)
{
  g_autoptr (GString) comments = g_string_new (NULL);
  Reader reader = start_reading ((GsSpan){ text, text + length }, comments);
  g_autoptr (GsDocument) document = read_header (&reader, error);

  if (document == NULL || !read_cases (&reader, document, error))
    return NULL;
  return g_steal_pointer (&document);
}
