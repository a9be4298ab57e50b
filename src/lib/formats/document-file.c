/* The syntax is that of a key file, but GKeyFile cannot read it well: it names no lines in its
 * errors, and silently merges repeated groups and keys. */
#include "lib/formats/document-file.h"

#include "lib/formats/lines.h"

#include <glib/gi18n-lib.h>

#define HEADER_GROUP "[Gridsmith]"
#define CASE_GROUP "[Case]"
#define END_GROUP "[End]"
#define MAX_QUOTED 40

/* Each of the first is written as a backslash and the letter below it. */
static const char escaped_characters[] = "\\\n\r\t\f ";
static const char escape_letters[] = "\\nrtfs";

static void
append_text (GString *file, const char *key, const char *value)
{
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

static void
append_case (GString *file, const GsCase *item)
{
  const GsBoard *board = item->board;

  g_string_append (file, "\n" CASE_GROUP "\n");
  append_text (file, "Name", item->name);
  append_text (file, "Note", item->note);
  append_text (file, "Sample", item->sample ? "true" : "");
  g_string_append_printf (file, "Size=%ux%u\n", board->rows, board->columns);
  for (gsize row = 0; row < board->rows; row++) {
    g_string_append_len (file, &board->cells[row * board->columns], board->columns);
    g_string_append_c (file, '\n');
  }
}

GBytes *
gs_document_file_write (const GsDocument *document)
{
  const GsPuzzle *puzzle = gs_puzzle_get (document->kind);
  GString *file = g_string_new (HEADER_GROUP "\n");

  g_string_append_printf (file, "Version=%u\nKind=%s\n", GS_DOCUMENT_VERSION, puzzle->id);
  for (guint i = 0; i < puzzle->n_parameters; i++)
    g_string_append_printf (file, "%s=%u\n", puzzle->parameters[i].key,
                            gs_document_get_rules (document, 0).values[i]);
  append_text (file, "Title", document->title);
  append_text (file, "Author", document->author);
  append_text (file, "Licence", document->licence);
  for (guint i = 0; i < document->cases->len; i++)
    append_case (file, gs_document_get_case (document, i));
  g_string_append (file, "\n" END_GROUP "\n");
  return g_string_free_to_bytes (file);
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
  GsRules rules; /* the header's */
  GsSpan line;   /* the next one to understand, trimmed; empty at the end */
} Reader;

/* One "Key=value" line that a group may have. */
typedef struct {
  const char *key;
  GsSpan value;
  guint line; /* 0 if it is absent */
} Entry;

static void
advance (Reader *reader)
{
  GsSpan line;

  while (gs_lines_next (&reader->lines, &line)) {
    reader->line = gs_span_trim (line);
    if (!gs_span_is_empty (reader->line) && reader->line.start[0] != '#')
      return;
  }
  reader->line.start = reader->line.end;
}

static gboolean
skip_group (Reader *reader, const char *group)
{
  if (!gs_span_is (reader->line, group))
    return FALSE;
  advance (reader);
  return TRUE;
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

static gboolean
read_entries (Reader *reader, Entry *entries, gsize n_entries, GError **error)
{
  GsSpan key, value;

  for (; split_entry (reader->line, &key, &value); advance (reader)) {
    Entry *entry = entries;

    while (entry < entries + n_entries && (entry->key == NULL || !gs_span_is (key, entry->key)))
      entry++;
    if (entry == entries + n_entries || entry->line != 0) {
      g_autofree char *quoted = gs_span_quote (key, MAX_QUOTED);

      return gs_refuse (error, GS_ERROR_INVALID, reader->lines.number,
                        _ ("The key “%s” is unknown or repeated here"), quoted);
    }
    entry->value = value;
    entry->line = reader->lines.number;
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

static gboolean
read_rule (const Entry *entry, const GsParameter *parameter, guint *field, GError **error)
{
  GsSpan rest = entry->value;

  if (entry->line == 0 || (gs_span_skip_number (&rest, field) && gs_span_is_empty (rest) &&
                           *field >= parameter->least && *field <= parameter->most))
    return TRUE;
  return gs_refuse (error, GS_ERROR_INVALID, entry->line,
                    _ ("%1$s must be a whole number from %2$u to %3$u"), entry->key,
                    parameter->least, parameter->most);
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

/* Looks ahead for the version, since a newer format may have any other keys before it. */
static gboolean
check_version (Reader reader, guint group_line, GError **error)
{
  Entry entry = { .key = "Version" };
  GsSpan key;
  guint version;

  for (; entry.line == 0 && split_entry (reader.line, &key, &entry.value); advance (&reader)) {
    if (gs_span_is (key, entry.key))
      entry.line = reader.lines.number;
  }
  if (!require (&entry, group_line, error))
    return FALSE;
  if (gs_span_is (entry.value, G_STRINGIFY (GS_DOCUMENT_VERSION)))
    return TRUE;

  g_autofree char *quoted = gs_span_quote (entry.value, MAX_QUOTED);

  if (!gs_span_skip_number (&entry.value, &version) || version < GS_DOCUMENT_VERSION)
    return refuse_value (&entry, G_STRINGIFY (GS_DOCUMENT_VERSION), error);
  return gs_refuse (error, GS_ERROR_INVALID, entry.line,
                    _ ("Format version %1$s needs a newer Gridsmith; this one reads version %2$u"),
                    quoted, GS_DOCUMENT_VERSION);
}

static GsDocument *
read_header (Reader *reader, GError **error)
{
  enum {
    VERSION,
    KIND,
    TITLE,
    AUTHOR,
    LICENCE,
    PARAMETERS,
    N_KEYS = PARAMETERS + GS_N_KINDS * GS_MAX_PARAMETERS
  };
  Entry entries[N_KEYS] = {
    [VERSION].key = "Version", [KIND].key = "Kind",       [TITLE].key = "Title",
    [AUTHOR].key = "Author",   [LICENCE].key = "Licence",
  };
  guint group_line = reader->lines.number;
  GsKind kind;

  if (!skip_group (reader, HEADER_GROUP)) {
    gs_refuse (error, GS_ERROR_INVALID, group_line, _ ("Expected %s here"), HEADER_GROUP);
    return NULL;
  }
  for (GsKind any = 0; any < GS_N_KINDS; any++) {
    for (guint i = 0; i < gs_puzzle_get (any)->n_parameters; i++)
      entries[PARAMETERS + any * GS_MAX_PARAMETERS + i].key =
          gs_puzzle_get (any)->parameters[i].key;
  }
  if (!check_version (*reader, group_line, error) ||
      !read_entries (reader, entries, N_KEYS, error) ||
      !require (&entries[KIND], group_line, error) || !read_kind (&entries[KIND], &kind, error))
    return NULL;

  g_autoptr (GsDocument) document = gs_document_new (kind);

  /* Another puzzle's parameters are checked, and then ignored. */
  for (GsKind any = 0; any < GS_N_KINDS; any++) {
    GsRules rules = gs_contest_rules (any);

    for (guint i = 0; i < gs_puzzle_get (any)->n_parameters; i++) {
      if (!read_rule (&entries[PARAMETERS + any * GS_MAX_PARAMETERS + i],
                      &gs_puzzle_get (any)->parameters[i], &rules.values[i], error))
        return NULL;
    }
    if (any == kind)
      reader->rules = rules;
  }
  if (!read_text (&entries[TITLE], &document->title, error) ||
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
read_rows (Reader *reader, GsBoard *board, GError **error)
{
  const char *values = gs_puzzle_get (board->kind)->cells;
  gboolean is_cell[256] = { FALSE };

  for (const char *value = values; *value != '\0'; value++)
    is_cell[(guint8) *value] = TRUE;
  for (gsize row = 0; row < board->rows; row++, advance (reader)) {
    gboolean valid = gs_span_length (reader->line) == board->columns;

    for (guint column = 0; valid && column < board->columns; column++)
      valid = is_cell[(guint8) reader->line.start[column]];
    if (!valid)
      return gs_refuse (error, GS_ERROR_INVALID, reader->lines.number,
                        _ ("Expected row %1$u here: a line of length %2$u, made of “%3$s”"),
                        (guint) row + 1, board->columns, values);
    memcpy (&board->cells[row * board->columns], reader->line.start, board->columns);
  }
  return TRUE;
}

static gboolean
read_case (Reader *reader, GsDocument *document, GError **error)
{
  enum {
    NAME,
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

  if (!skip_group (reader, CASE_GROUP))
    return gs_refuse (error, GS_ERROR_INVALID, group_line, _ ("Expected %s here"), CASE_GROUP);
  if (document->cases->len == GS_MAX_CASES)
    return gs_refuse_case_count (error, group_line);
  if (!read_entries (reader, entries, N_KEYS, error) ||
      !require (&entries[SIZE], group_line, error) ||
      !read_size (&entries[SIZE], &rows, &columns, error))
    return FALSE;

  g_autoptr (GsBoard) board = gs_board_new (document->kind, rows, columns);
  GsCase *added = gs_document_add (document, board, "");

  added->rules = reader->rules;
  return read_text (&entries[NAME], &added->name, error) &&
         read_text (&entries[NOTE], &added->note, error) &&
         read_flag (&entries[SAMPLE], &added->sample, error) && read_rows (reader, board, error);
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
  } while (!skip_group (reader, END_GROUP));
  return gs_span_is_empty (reader->line) ||
         gs_refuse (error, GS_ERROR_INVALID, reader->lines.number, _ ("Nothing may follow %s"),
                    END_GROUP);
}

static Reader
start_reading (const char *text, gsize length)
{
  Reader reader = { .lines = gs_lines_start (text, length), .line = { text, text } };

  advance (&reader);
  return reader;
}

gboolean
gs_document_file_recognise (const char *text, gsize length)
{
  return gs_span_is (start_reading (text, length).line, HEADER_GROUP);
}

GsDocument *
gs_document_file_read (const char *text, gsize length, GError **error)
{
  Reader reader = start_reading (text, length);
  g_autoptr (GsDocument) document = read_header (&reader, error);

  if (document == NULL || !read_cases (&reader, document, error))
    return NULL;
  return g_steal_pointer (&document);
}
