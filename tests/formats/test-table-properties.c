/* Any board, saved as a spreadsheet would save it, reads back the same or is refused with the
 * cause. */
#include "formats/reading.h"
#include "support/boards.h"

#define PICK(rand, choices) ((choices)[g_rand_int_range (rand, 0, G_N_ELEMENTS (choices))])

typedef enum {
  NO_LABELS,
  LETTERS,
  FROM_0,
  FROM_1,
  KOREAN,
  N_LABEL_STYLES,
} Labels;

typedef struct {
  const char *separator;
  const char *line_end;
  const char *encoding;
  gboolean has_mark; /* of byte order */
  gboolean is_blank; /* floor, and places without a seat, are left empty */
  gboolean is_quoted;
  gboolean has_size;
  Labels top;
  Labels side;
} Style;

static Style
pick_style (GRand *rand)
{
  static const char *const separators[] = { ",", ",", ";", "\t" };
  static const char *const line_ends[] = { "\n", "\r\n", "\r" };
  static const char *const encodings[] = { "CP949", "UTF-8", "UTF-8", "UTF-16LE", "UTF-16BE" };
  guint encoding = g_rand_int_range (rand, 0, G_N_ELEMENTS (encodings));
  Style style = { .encoding = encodings[encoding], .has_mark = encoding > 1 };

  style.separator = PICK (rand, separators);
  style.line_end = PICK (rand, line_ends);
  style.is_blank = g_rand_boolean (rand);
  style.is_quoted = g_rand_int_range (rand, 0, 4) == 0;
  style.has_size = g_rand_int_range (rand, 0, 4) == 0;
  if (!style.has_size && g_rand_boolean (rand)) {
    style.top = g_rand_int_range (rand, 0, N_LABEL_STYLES);
    style.side = g_rand_int_range (rand, 0, N_LABEL_STYLES);
  }
  return style;
}

static char *
write_label (Labels labels, guint index, const char *unit)
{
  if (labels == LETTERS)
    return g_strdup_printf ("%c", 'A' + index);
  return g_strdup_printf ("%u%s", index + (labels != FROM_0), labels == KOREAN ? unit : "");
}

/* Takes @fields, and pads them to @width. */
static void
append_record (GString *text, const Style *style, GPtrArray *fields, guint width)
{
  const char *quote = style->is_quoted ? "\"" : "";

  for (guint i = 0; i < width; i++)
    g_string_append_printf (text, "%s%s%s%s", i > 0 ? style->separator : "", quote,
                            i < fields->len ? (char *) fields->pdata[i] : "", quote);
  g_string_append (text, style->line_end);
  g_ptr_array_set_size (fields, 0);
}

static GString *
write_table (const GsBoard *board, const Style *style)
{
  GString *text = g_string_new (style->has_mark ? "\ufeff" : "");
  g_autoptr (GPtrArray) fields = g_ptr_array_new_with_free_func (g_free);
  guint width = MAX (board->columns + (style->side != NO_LABELS), style->has_size ? 2 : 1);
  char empty = board->kind == GS_KIND_SURVEILLANCE ? '0' : '.';

  if (style->has_size) {
    g_ptr_array_add (fields, g_strdup_printf ("%u", board->rows));
    g_ptr_array_add (fields, g_strdup_printf ("%u", board->columns));
    append_record (text, style, fields, width);
  }
  if (style->top != NO_LABELS) {
    if (style->side != NO_LABELS)
      g_ptr_array_add (fields, g_strdup (""));
    for (guint column = 0; column < board->columns; column++)
      g_ptr_array_add (fields, write_label (style->top, column, "열"));
    append_record (text, style, fields, width);
  }
  for (guint row = 0; row < board->rows; row++) {
    if (style->side != NO_LABELS)
      g_ptr_array_add (fields, write_label (style->side, row, "행"));
    for (guint column = 0; column < board->columns; column++) {
      char cell = gs_board_get (board, row, column);

      g_ptr_array_add (fields, g_strndup (&cell, cell == empty && style->is_blank ? 0 : 1));
    }
    append_record (text, style, fields, width);
  }
  return text;
}

/* Two boards give the very same file if one starts with cameras that spell the size of the rest.
 * The reader takes the size, and says so. */
static gboolean
is_same (const GsBoard *board, const GsImport *import)
{
  const GsBoard *read = gs_import_get_case (import, 0)->item->board;
  gboolean spells_size = board->cells[0] == (char) ('0' + read->rows) &&
                         board->rows == read->rows + 1 && board->columns > 1 &&
                         board->cells[1] == (char) ('0' + read->columns);

  return import->cases->len == 1 &&
         (gs_board_equal (board, read) || (spells_size && import->warnings->len > 0));
}

static gboolean
is_empty (const GsBoard *board)
{
  return gs_board_count (board, "0.") == gs_board_area (board);
}

static void
test_saved_tables (void)
{
  static const char *const mixes[][2] = { { "0000000000123456", "SY" },
                                          { "0000123456", "SSYY." },
                                          { "00000000000000016", "SY...." } };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint n_tables = g_test_slow () ? 300000 : 10000, n_usual = 0, n_usual_refused = 0;

  for (guint i = 0; i < n_tables; i++) {
    GsKind kind = g_rand_boolean (rand) ? GS_KIND_SURVEILLANCE : GS_KIND_PRINCESSES;
    g_autoptr (GsBoard) board =
        random_board (rand, kind, 12, PICK (rand, mixes)[kind == GS_KIND_PRINCESSES]);
    Style style = pick_style (rand);

    /* One label alone, on a single row or column, cannot be told from a camera or a title. */
    if ((board->rows == 1 && style.top == NO_LABELS) ||
        (board->columns == 1 && style.side == NO_LABELS))
      style.top = style.side = NO_LABELS;

    g_autoptr (GString) text = write_table (board, &style);
    gsize length;
    char *encoded = g_convert (text->str, -1, style.encoding, "UTF-8", NULL, &length, NULL);
    g_autoptr (GBytes) file = g_bytes_new_take (encoded, length);
    g_autoptr (GsImport) import = gs_import_new (NULL);
    g_autoptr (GError) error = NULL;
    gboolean is_pasted = board->columns > 1 && g_rand_boolean (rand);
    gboolean is_read = gs_import_add_bytes (import, file, is_pasted ? NULL : "a.csv", &error);
    g_autofree char *literal = gs_board_to_literal (board);
    g_autofree char *result = is_read ? summarise_import (import) : gs_read_error_format (error);

    if (is_read ? !is_same (board, import)
                : gs_read_error_get_line (error) == 0 && !is_empty (board))
      g_error ("read %s\nfor %s\nfrom %s\n%s", result, literal, style.encoding, text->str);

    /* Refusing everything would pass, too. */
    if (MIN (board->rows, board->columns) >= 3 && !is_empty (board) &&
        (style.top == LETTERS || (style.top == NO_LABELS) == (style.side == NO_LABELS))) {
      n_usual++;
      n_usual_refused += !is_read;
    }
  }
  g_test_message ("%u of %u usual tables were refused", n_usual_refused, n_usual);
  g_assert_cmpuint (n_usual_refused * 100, <, n_usual);
}

static void
test_largest_table (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  g_autoptr (GsBoard) board =
      random_board_of_size (rand, GS_KIND_SURVEILLANCE, GS_MAX_SIDE, GS_MAX_SIDE, "0000000016");
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GError) error = NULL;

  for (guint cell = 0; cell < gs_board_area (board); cell++) {
    if (board->cells[cell] != '0')
      g_string_append_c (text, board->cells[cell]);
    g_string_append_c (text, (cell + 1) % GS_MAX_SIDE == 0 ? '\n' : ',');
  }

  g_autoptr (GsImport) import = import_text (text->str, text->len, NULL);

  g_assert_true (gs_board_equal (gs_import_get_case (import, 0)->item->board, board));
  g_string_append (text, ",1,\n");
  g_assert_null (import_text (text->str, text->len, &error));
  g_assert_error (error, GS_READ_ERROR, GS_ERROR_TOO_LARGE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/table/saved-tables", test_saved_tables);
  g_test_add_func ("/table/largest-table", test_largest_table);
  return g_test_run ();
}
