#include "draw/answer-key.h"

#include "draw/painter.h"
#include "draw/puzzle-painter.h"

#include <glib/gi18n-lib.h>

static char *
make_caption (GsKind kind, const char *answer)
{
  return g_strdup_printf ("%s: %s", _ (gs_puzzle_get (kind)->answer_name), answer);
}

char *
gs_describe_answer (const GsSolution *solution)
{
  g_autofree char *answer = gs_count_to_string (solution->answer);

  return make_caption (solution->board->kind, answer);
}

char *
gs_describe_missing_answer (GsKind kind)
{
  return make_caption (kind, _ ("not proven"));
}

static gboolean
fill_overlay (GsOverlay **overlay, const GsSolution *proven, const GsBudget *budget, GError **error)
{
  const GsPuzzlePainter *painter = gs_puzzle_painter_get (proven->board->kind);
  g_autoptr (GsSolution) solution =
      painter->draws_extras ? gs_solve_extras (proven, budget) : gs_solution_ref (proven);

  *overlay = gs_overlay_new_for_solution (solution, TRUE);
  if (solution->stopped != NULL) {
    g_propagate_error (error, g_error_copy (solution->stopped));
    return FALSE;
  }
  return painter->add_example == NULL || painter->add_example (*overlay, solution, budget, error);
}

gboolean
gs_answer_key_solve (GsAnswerKey *self, GsExportJob *job, guint index, GError **error)
{
  g_autoptr (GError) shortfall = NULL;
  g_autoptr (GsSolution) solution = gs_export_job_solve (job, index, &shortfall);
  GsBudget budget = gs_export_job_get_budget (job);

  gs_answer_key_clear (self);
  if (solution == NULL) {
    self->caption = gs_describe_missing_answer (job->document->kind);
    job->unproven = TRUE;
  } else {
    self->caption = gs_describe_answer (solution);
    if (!fill_overlay (&self->overlay, solution, &budget, &shortfall)) {
      g_prefix_error (&shortfall, "%s ", _ ("The overlay is incomplete."));
      gs_export_job_blame_case (job, index, &shortfall);
    }
  }

  if (!gs_export_job_check (job, error))
    return FALSE;
  if (shortfall != NULL)
    gs_export_job_warn (job, "%s", shortfall->message);
  return TRUE;
}

void
gs_answer_key_clear (GsAnswerKey *self)
{
  g_clear_pointer (&self->overlay, gs_overlay_unref);
  g_clear_pointer (&self->caption, g_free);
}
