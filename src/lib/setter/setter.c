#include "lib/setter/setter.h"

GsGeneratorOptions
gs_generator_options_new (GsKind kind, GsRules rules)
{
  const GsSetter *setter = gs_setter_get (kind);
  guint side = gs_puzzle_get (kind)->contest_side;
  GsGeneratorOptions self = {
    .kind = kind,
    .rules = rules,
    .rows = side,
    .columns = side,
    .density = GS_ANY,
    .seconds = GS_DEFAULT_SEARCH_SECONDS,
  };

  for (guint i = 0; setter != NULL && i < setter->n_parameters; i++) {
    const GsGeneratorParameter *parameter = &setter->parameters[i];

    if (parameter->type == GS_GENERATOR_NUMBER)
      self.values[i].number = GS_ANY;
    else if (parameter->type == GS_GENERATOR_CELLS)
      g_strlcpy (self.values[i].cells, parameter->cells, sizeof self.values[i].cells);
  }
  return self;
}

gboolean
gs_cases_add_distinct (GPtrArray *cases, const GsBoard *board, const char *name)
{
  for (guint i = 0; i < cases->len; i++) {
    const GsCase *other = g_ptr_array_index (cases, i);

    if (gs_board_equal (other->board, board))
      return FALSE;
  }
  g_ptr_array_add (cases, gs_case_new (board, name));
  return TRUE;
}

void
gs_board_scatter (GsBoard *board, GRand *rand, guint count, const char *values)
{
  const char blank[] = { gs_puzzle_get (board->kind)->blank, '\0' };
  guint n_blank = gs_board_count (board, blank);

  /* Taking each with the chance wanted / left makes every choice of cells equally likely. */
  for (guint cell = 0; count > 0 && n_blank > 0; cell++) {
    if (board->cells[cell] == blank[0] && gs_random_below (rand, n_blank--) < count) {
      board->cells[cell] = gs_random_value (rand, values);
      count--;
    }
  }
}

guint
gs_board_pick (const GsBoard *board, GRand *rand, const char *values)
{
  guint count = gs_board_count (board, values);

  if (count == 0)
    return GS_NO_CELL;
  for (guint cell = 0, to_skip = gs_random_below (rand, count);; cell++) {
    if (strchr (values, board->cells[cell]) != NULL && to_skip-- == 0)
      return cell;
  }
}

guint32
gs_new_seed (void)
{
  return g_random_int_range (0, 1000000);
}
