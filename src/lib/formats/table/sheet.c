#include "lib/formats/table/sheet.h"

#include "lib/formats/spelling.h"
#include "lib/model/limits.h"

#include <csv.h>
#include <glib/gi18n-lib.h>

#define SAMPLE_SIZE (32 << 10)
#define MAX_NUMBER_LENGTH 30

typedef struct {
  GsSheet *sheet;
  GsRecord record; /* its line is 0 between records */
  guint n_blank;   /* records in a row */
} Parser;

/* Spreadsheets and pandas write 6 as "6.0", "6,00" or "6e+00". "1,000" is left alone. */
static gboolean
read_whole_number (GsSpan field, guint *value)
{
  char text[MAX_NUMBER_LENGTH + 1] = "";
  char *end;

  if (gs_span_length (field) > MAX_NUMBER_LENGTH || !g_ascii_isdigit (*field.start) ||
      !gs_span_contains_any (field, ".,eE"))
    return FALSE;
  memcpy (text, field.start, gs_span_length (field));

  char *comma = strchr (text, ',');

  if (comma != NULL && strlen (comma) <= 3)
    *comma = '.';

  double number = g_ascii_strtod (text, &end);

  *value = (guint) MIN (number, G_MAXINT);
  return *end == '\0' && number == *value;
}

/* The words start with every string of one character, so a cell takes no room of its own. */
static guint
add_word (GString *words, GsSpan field)
{
  guint offset = words->len;
  guint number;

  if (gs_span_length (field) == 1)
    return 2 * (guint8) *field.start;
  if (read_whole_number (field, &number))
    g_string_append_printf (words, "%u", number);
  else
    g_string_append_len (words, field.start, gs_span_length (field));
  g_string_append_c (words, '\0');
  return offset;
}

static void
end_field (void *data, size_t size, void *user_data)
{
  Parser *self = user_data;
  GsRecord *record = &self->record;
  GsSpan field = size > 0 ? gs_span_trim ((GsSpan){ data, (char *) data + size }) : (GsSpan){ 0 };

  record->n_fields++;
  if (gs_span_is_empty (field))
    return;
  if (record->end == 0)
    record->start = record->n_fields - 1;
  record->end = record->n_fields;
  self->sheet->left = MIN (self->sheet->left, record->start);
  g_array_set_size (self->sheet->fields, record->first_field + record->end);
  g_array_index (self->sheet->fields, guint, record->first_field + record->end - 1) =
      add_word (self->sheet->words, field);
}

/* A spreadsheet may save a million empty rows. More than a board can have add nothing. */
static void
end_record (int terminator, void *user_data)
{
  Parser *self = user_data;

  self->n_blank = self->record.end == 0 ? self->n_blank + 1 : 0;
  if (self->n_blank <= GS_MAX_SIDE + 1)
    g_array_append_val (self->sheet->records, self->record);
  self->record = (GsRecord){ .first_field = self->sheet->fields->len };
}

/* Takes the outer bars off a row of a Markdown table. Returns FALSE for a rule. Markdown needs a
 * row above its rule, so an empty one there is no part of the board. */
static gboolean
unframe (Parser *self, GsSpan *line)
{
  GArray *records = self->sheet->records;
  GsSpan rest = *line = gs_span_trim (*line);

  while (!gs_span_is_empty (rest) && strchr ("|+-: ", *rest.start) != NULL)
    rest.start++;
  if (gs_span_is_empty (rest) && gs_span_find (*line, "--") != NULL) {
    if (self->n_blank == 1 && *line->start == '|')
      g_array_set_size (records, records->len - 1);
    self->n_blank = 0;
    self->sheet->is_ruled = TRUE;
    return FALSE;
  }
  if (gs_span_skip (line, "|") && !gs_span_is_empty (*line) && line->end[-1] == '|')
    line->end--;
  return TRUE;
}

/* libcsv counts no lines and skips empty ones, so it is given one line at a time. */
static void
parse_line (Parser *self, struct csv_parser *csv, GsSpan line, guint number)
{
  char separator = self->sheet->separator;
  guint offset = line.start - self->sheet->text.start;

  while (!gs_span_is_empty (line) && line.end[-1] == '\r')
    line.end--;
  if (self->record.line == 0) {
    gboolean is_empty = gs_span_is_empty (gs_span_trim (line)) &&
                        memchr (line.start, separator, gs_span_length (line)) == NULL;

    if (is_empty && separator != 0) {
      self->record.gap++;
      return;
    }
    if (separator == '|' && !unframe (self, &line))
      return;
    if (gs_span_is_empty (gs_span_trim (line)) && (is_empty || separator == '|'))
      line = gs_span_of_string ("\"\"");
    self->record.line = number;
    self->record.offset = offset;
  }
  csv_parse (csv, line.start, gs_span_length (line), end_field, end_record, self);
  csv_parse (csv, "\n", 1, end_field, end_record, self);
}

/* Excel takes a first line such as "sep=;" to name the separator. */
static char
skip_separator_line (GsLines *lines)
{
  GsLines rest = *lines;
  GsSpan line;

  if (!gs_lines_next (&rest, &line) || !gs_span_skip (&line, "sep=") || gs_span_is_empty (line))
    return 0;
  *lines = rest;
  return *line.start;
}

static GsSheet *
parse (GsSpan text, char separator, guint *unclosed_line)
{
  GsSheet *sheet = g_new (GsSheet, 1);
  Parser self = { .sheet = sheet };
  GsLines lines = { .rest = text };
  struct csv_parser csv;

  *sheet = (GsSheet){ .separator = separator,
                      .left = G_MAXUINT,
                      .records = g_array_new (FALSE, FALSE, sizeof (GsRecord)),
                      .text = text,
                      .fields = g_array_new (FALSE, TRUE, sizeof (guint)),
                      .words = g_string_new (NULL) };
  for (guint character = 0; character < 256; character++)
    g_string_append_len (sheet->words, (char[]){ (char) character, '\0' }, 2);
  csv_init (&csv, 0);
  csv_set_delim (&csv, separator);
  csv_set_realloc_func (&csv, g_realloc);
  csv_set_free_func (&csv, g_free);
  /* Its buffer grows by this much at a time, which would be slow for one huge field. */
  csv_set_blk_size (&csv, MAX (gs_span_length (text) / 16, 128));
  skip_separator_line (&lines);
  for (GsSpan line; gs_lines_next (&lines, &line);)
    parse_line (&self, &csv, line, lines.number);
  csv_free (&csv);
  *unclosed_line = self.record.line;
  return sheet;
}

GsSheet *
gs_sheet_new (GsSpan text, char separator, GError **error)
{
  guint unclosed_line;
  g_autoptr (GsSheet) self = parse (text, separator, &unclosed_line);

  if (unclosed_line == 0)
    return g_steal_pointer (&self);
  gs_refuse (error, GS_ERROR_INVALID, unclosed_line, _ ("A quotation mark here is never closed"));
  return NULL;
}

void
gs_sheet_free (GsSheet *self)
{
  g_array_unref (self->records);
  g_array_unref (self->fields);
  g_string_free (self->words, TRUE);
  g_free (self);
}

static guint
count_possible_cells (const GsSheet *self)
{
  guint count = 0;

  for (guint i = 0; i < self->records->len; i++) {
    guint n_fields = gs_sheet_get_record (self, i)->n_fields;

    for (guint column = 0; n_fields > 1 && column < n_fields; column++) {
      const char *field = gs_sheet_get_field (self, i, column);

      count += field[0] == '\0' || (field[1] == '\0' && gs_spelling_find_kinds (field[0]) != 0);
    }
  }
  return count;
}

char
gs_sheet_find_separator (GsSpan text)
{
  char best = skip_separator_line (&(GsLines){ .rest = text });
  guint most = 0;

  if (best != 0)
    return best;
  text.end = text.start + MIN (gs_span_length (text), SAMPLE_SIZE);
  for (const char *separator = "\t;|,"; *separator != '\0'; separator++) {
    if (memchr (text.start, *separator, gs_span_length (text)) == NULL)
      continue;

    g_autoptr (GsSheet) sample = parse (text, *separator, &(guint){ 0 });
    guint count = count_possible_cells (sample);

    if (count > most) {
      most = count;
      best = *separator;
    }
  }
  return best;
}

GsSpan
gs_sheet_get_line (const GsSheet *self, guint index)
{
  GsLines lines = { .rest = self->text };
  GsSpan line = self->text;

  lines.rest.start += gs_sheet_get_record (self, index)->offset;
  gs_lines_next (&lines, &line);
  return line;
}
