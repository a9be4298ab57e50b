#include "lib/formats/spelling.h"

typedef struct {
  GsSpelling kinds[GS_N_KINDS];
  guint owners[256];
  gboolean overlap;
} Spellings;

static void
add_character (GsSpelling *self, char character, char cell, guint alphabets)
{
  if (self->cells[(guint8) character] == 0 || self->cells[(guint8) character] == cell) {
    self->cells[(guint8) character] = cell;
    self->alphabets[(guint8) character] |= alphabets;
  }
}

static void
work_out (GsSpelling *self, const GsPuzzle *puzzle)
{
  const char *const alphabets[] = { puzzle->cells, puzzle->notation.other_cells };

  self->empty = puzzle->notation.empty != 0 ? puzzle->notation.empty : puzzle->blank;
  self->mark = puzzle->notation.mark;
  self->is_numeric = TRUE;
  for (const char *cell = puzzle->cells; *cell != '\0'; cell++) {
    self->is_exact[(guint8) *cell] = TRUE;
    self->is_numeric &= g_ascii_isdigit (*cell);
  }
  /* Lower case comes last, so that it never takes the place of a cell. */
  for (guint lower = 0; lower < 2; lower++) {
    for (guint i = 0; i < G_N_ELEMENTS (alphabets) && alphabets[i] != NULL; i++) {
      for (const char *at = alphabets[i]; *at != '\0'; at++)
        add_character (self, lower ? g_ascii_tolower (*at) : *at, puzzle->cells[at - alphabets[i]],
                       1U << i);
    }
  }
  if (self->mark != 0)
    add_character (self, self->mark, self->empty, 3);
}

static const Spellings *
get_spellings (void)
{
  static Spellings spellings;
  static gsize ready;

  if (g_once_init_enter (&ready)) {
    for (GsKind kind = 0; kind < GS_N_KINDS; kind++) {
      work_out (&spellings.kinds[kind], gs_puzzle_get (kind));
      for (guint i = 0; i < G_N_ELEMENTS (spellings.owners); i++) {
        if (spellings.kinds[kind].cells[i] == 0)
          continue;
        spellings.overlap |= spellings.owners[i] != 0;
        spellings.owners[i] |= 1U << kind;
      }
    }
    g_once_init_leave (&ready, TRUE);
  }
  return &spellings;
}

const GsSpelling *
gs_spelling_get (GsKind kind)
{
  return &get_spellings ()->kinds[kind];
}

guint
gs_spelling_find_kinds (char character)
{
  return get_spellings ()->owners[(guint8) character];
}

gboolean
gs_spellings_overlap (void)
{
  return get_spellings ()->overlap;
}
