#include "lib/solve/solution-json.h"
#include "lib/surveillance/solver.h"

#include <glib/gi18n-lib.h>

static void
print_facings (FILE *file, GsFacingSet facings)
{
  fputs (facings == 0 ? ",\"facings\":null" : ",\"facings\":[", file);
  GS_FOR_EACH_FACING (facing, facings)
    fprintf (file, "\"%s\"%c", gs_facing_name (facing), facings >> facing > 1 ? ',' : ']');
}

static void
print_cameras (FILE *file, const GsSurveillanceSolution *solution, gboolean with_extras)
{
  const GsLayout *layout = solution->layout;

  fputc ('[', file);
  for (guint i = 0; i < layout->n_cameras; i++) {
    const GsCamera *camera = &layout->cameras[i];

    fprintf (file, "%s{\"row\":%u,\"column\":%u,\"type\":%u,\"facing\":\"%s\"", i > 0 ? "," : "",
             camera->cell / layout->board->columns + 1, camera->cell % layout->board->columns + 1,
             camera->type, gs_facing_name (camera->facing));
    if (with_extras)
      print_facings (file, solution->facings != NULL ? solution->facings[i] : 0);
    fputc ('}', file);
  }
  fputc (']', file);
}

static void
print_members (FILE *file, const GsSolution *solution, gboolean with_extras)
{
  static const char *const uniqueness[] = {
    [GS_UNIQUENESS_UNKNOWN] = "null",
    [GS_UNIQUENESS_UNIQUE] = "true",
    [GS_UNIQUENESS_SEVERAL] = "false",
  };
  const GsSurveillanceSolution *self = gs_surveillance_solution (solution);

  fputs (",\"lower_bound\":", file);
  gs_json_print_count (file, solution->lower_bound, solution->has_answer);
  fputs (",\"cameras\":", file);
  if (self->layout != NULL)
    print_cameras (file, self, with_extras);
  else
    fputs ("null", file);

  if (with_extras) {
    g_auto (GsCount) count = GS_COUNT_INIT (count);
    gboolean all = self->best_layouts != NULL && gs_best_layouts_count (self->best_layouts, count);

    fprintf (file, ",\"unique\":%s,\"best_layouts\":", uniqueness[self->uniqueness]);
    gs_json_print_count (file, count, all);
  }
}

const GsSolutionJson gs_surveillance_json = {
  .extras_option = "layouts",
  .extras_help = N_ ("With --json: count the best layouts of a Surveillance board"),
  .print_members = print_members,
};
