/* Random boards, written in random styles, are read back; and damage to them is never silent. */
#include "formats/reading.h"
#include "lib/formats/judge-text.h"
#include "support/boards.h"

#define PICK(rand, choices) ((choices)[g_rand_int_range (rand, 0, G_N_ELEMENTS (choices))])

typedef struct {
  const char *head;
  const char *before_line;
  const char *after_line;
  const char *tail;
} Wrapping;

static const Wrapping wrappings[] = {
  { "", "", "\n", "" },
  { "", "", "\r\n\r\n", "\r\n" },
  { "예제 입력 1\n", "", " \u200b\n", "예제 출력 1\n" },
  { "Try this:\n\n```text\n", "", "\n", "```\n" },
  { "/*\n", " * ", "\n", " */\n" },
  { "int x;\n", "\t// ", "\n", "" },
  { "x = 1\n", "# ", "\n", "" },
  { "String s = \"\"\n", "    + \"", "\\r\\n\"\n", ";\n" },
  { "s = '", "", "\\n", "'\n" },
  { "text = \"\"\"\n", "    ", "\n", "\"\"\"\n" },
  { "<div>", "<p>", "</p>", "</div>\n" },
  { "Notes\n", "", "   <- look\n", "" },
};

typedef enum {
  SOUND,
  SHORT_ROW,
  LONG_ROW,
  WRONG_CELL,
  MISSING_ROW, /* last, since it shows only under a size line */
} Damage;

static void
append_row (GString *text, const GsBoard *board, guint row, const char *separator, Damage damage,
            guint damaged_column)
{
  guint width = board->columns + (damage == LONG_ROW) - (damage == SHORT_ROW);

  for (guint column = 0; column < width; column++) {
    g_string_append (text, column > 0 ? separator : "");
    if (damage == WRONG_CELL && column == damaged_column)
      g_string_append_c (text, board->kind == GS_KIND_SURVEILLANCE ? '7' : 'X');
    else
      g_string_append_c (text, gs_board_get (board, row, column % board->columns));
  }
}

static void
append_board (GString *text, GRand *rand, const GsBoard *board, gboolean sized, Damage damage)
{
  static const char *const separators[] = { " ", " ", "", "\t", ",", ", ", "\u00a0" };
  const Wrapping *wrapping = &PICK (rand, wrappings);
  const char *separator = PICK (rand, separators);
  guint damaged_row = g_rand_int_range (rand, 0, board->rows);
  guint damaged_column = g_rand_int_range (rand, 0, board->columns);

  g_string_append (text, wrapping->head);
  if (sized)
    g_string_append_printf (text, "%s%u %u%s", wrapping->before_line, board->rows, board->columns,
                            wrapping->after_line);
  for (guint row = 0; row < board->rows; row++) {
    if (row == damaged_row && damage == MISSING_ROW)
      continue;
    g_string_append (text, wrapping->before_line);
    append_row (text, board, row, separator, row == damaged_row ? damage : SOUND, damaged_column);
    g_string_append (text, wrapping->after_line);
  }
  g_string_append_printf (text, "%s\nand then\n", wrapping->tail);
}

/* Without a size line, a board needs some bulk to be told from words and numbers. */
static GsBoard *
random_board_for (GRand *rand, gboolean sized)
{
  GsKind kind = g_rand_int_range (rand, 0, GS_N_KINDS);
  guint rows = g_rand_int_range (rand, sized ? 1 : 3, 9);
  guint columns = g_rand_int_range (rand, sized ? 1 : 4, 9);
  GsBoard *board = random_board_of_size (
      rand, kind, rows, columns, kind == GS_KIND_SURVEILLANCE ? "0000000123456" : "SSSYYYY.");

  for (guint row = 0; !sized && row < 2; row++)
    gs_board_set (board, row, 0, gs_puzzle_get (kind)->blank);
  return board;
}

/* Writes a few boards, and returns what they should read as. */
static char *
write_boards (GString *text, GRand *rand, gboolean sized, Damage damage)
{
  GString *expected = g_string_new (NULL);
  int n_boards = g_rand_int_range (rand, 1, 4);
  int damaged = g_rand_int_range (rand, 0, n_boards);

  for (int i = 0; i < n_boards; i++) {
    g_autoptr (GsBoard) board = random_board_for (rand, sized);
    g_autofree char *literal = gs_board_to_literal (board);

    /* Damage to a single row or column can leave nothing that looks like a board. */
    if (i == damaged && damage != SOUND && MIN (board->rows, board->columns) < 3) {
      i--;
      continue;
    }
    append_board (text, rand, board, sized, i == damaged ? damage : SOUND);
    g_string_append_printf (expected, "%s%s", i > 0 ? " " : "", literal);
  }
  return g_string_free (expected, FALSE);
}

static void
test_styles (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < 10000; i++) {
    g_autoptr (GString) text = g_string_new (NULL);
    g_autofree char *expected = write_boards (text, rand, i % 2, SOUND);
    g_autofree char *actual = summarise_text (text->str, text->len);

    /* Five-wide seats among other boards may be a contest board that lacks a row. */
    if (i % 2 == 0 && strstr (actual, " !") != NULL)
      *strstr (actual, " !") = '\0';
    if (!g_str_equal (actual, expected))
      g_error ("read %s\nnot %s\nfrom\n%s", actual, expected, text->str);
  }
}

static void
test_damage_is_refused (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (guint i = 0; i < 10000; i++) {
    gboolean sized = i % 2;
    Damage damage = g_rand_int_range (rand, SHORT_ROW, MISSING_ROW + sized);
    g_autoptr (GString) text = g_string_new (NULL);
    g_autofree char *original = write_boards (text, rand, sized, damage);
    g_autofree char *actual = summarise_text (text->str, text->len);

    if (!g_str_has_prefix (actual, "refused") || g_str_equal (actual, "refused 0"))
      g_error ("read %s\nfor %s\nfrom\n%s", actual, original, text->str);
  }
}

static void
test_judge_text_round_trip (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (guint i = 0; i < 10000; i++) {
    g_autoptr (GString) text = g_string_new (NULL);
    g_autoptr (GString) expected = g_string_new (NULL);

    for (int left = g_rand_int_range (rand, 1, 6); left > 0; left--) {
      static const char *const values[GS_N_KINDS][3] = { { "0123456", "12", "0" },
                                                         { "SY.", "SY", "." } };
      GsKind kind = g_rand_int_range (rand, 0, GS_N_KINDS);
      g_autoptr (GsBoard) board = random_board (rand, kind, 6, PICK (rand, values[kind]));
      g_autofree char *literal = gs_board_to_literal (board);

      gs_judge_text_append (text, board);
      g_string_append (text, i % 2 ? "\n" : "");
      g_string_append_printf (expected, "%s%s", literal, left > 1 ? " " : "");
    }

    g_autofree char *actual = summarise_text (text->str, text->len);

    if (!g_str_equal (actual, expected->str))
      g_error ("read %s\nnot %s\nfrom\n%s", actual, expected->str, text->str);
  }
}

static void
test_largest_boards (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);

  for (GsKind kind = 0; kind < GS_N_KINDS; kind++) {
    g_autoptr (GsBoard) board =
        random_board_of_size (rand, kind, GS_MAX_SIDE, GS_MAX_SIDE, gs_puzzle_get (kind)->cells);
    g_autofree char *text = gs_judge_text_write (board);
    g_autoptr (GsImport) import = import_text (text, -1, NULL);

    g_assert_true (gs_board_equal (gs_import_get_case (import, 0)->item->board, board));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/text/styles", test_styles);
  g_test_add_func ("/text/damage-is-refused", test_damage_is_refused);
  g_test_add_func ("/text/judge-text-round-trip", test_judge_text_round_trip);
  g_test_add_func ("/text/largest-boards", test_largest_boards);
  return g_test_run ();
}
