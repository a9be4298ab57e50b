#include "lib/surveillance/reason/chain.h"

typedef struct {
  GsCandidates *candidates;
  const GsNarrowing *trail; /* from the supposition on */
  guint8 *needed;           /* for each narrowing */
  GArray *rays;
} Tracer;

static GsDirection
find_direction (const Tracer *self, const GsNarrowing *narrowing)
{
  return gs_direction_between (self->candidates->board,
                               self->candidates->cameras[narrowing->camera].cell, narrowing->cause);
}

/* Marks as few as it can of the narrowings before @end that keep a camera from using @ray. */
static void
blame_ray (Tracer *self, guint ray, guint end)
{
  guint own[3]; /* a camera can be narrowed three times */
  guint n_own = 0;

  for (guint i = 1; i < end; i++) {
    if (self->trail[i].camera == ray / 4)
      own[n_own++] = i;
  }
  self->candidates->effort += end;
  if (n_own == 0)
    return;

  /* The subsets of them, the smaller and the earlier first. */
  static const guint8 subsets[] = { 0, 1, 2, 4, 3, 5, 6, 7 };

  for (guint i = 0; i < G_N_ELEMENTS (subsets); i++) {
    GsFacingSet left = self->trail[own[0]].before & gs_facing_set_looking (1 << ray % 4);

    for (guint j = 0; j < n_own; j++) {
      if (subsets[i] >> j & 1)
        left &= gs_facing_set_looking (find_direction (self, &self->trail[own[j]]));
    }
    if (left == 0) {
      for (guint j = 0; j < n_own; j++)
        self->needed[own[j]] |= subsets[i] >> j & 1;
      return;
    }
  }
}

/* Marks what took away the watchers of @cell, other than @watcher, before narrowing @end. */
static void
blame_cell (Tracer *self, guint cell, guint watcher, guint end)
{
  gs_candidates_list_rays (self->candidates, cell, self->rays);
  for (guint i = 0; i < self->rays->len; i++) {
    guint ray = g_array_index (self->rays, guint, i);

    if (ray / 4 != watcher)
      blame_ray (self, ray, end);
  }
}

GArray *
gs_trace_chain (GsCandidates *candidates, GsCandidatesMark mark, guint lost_cell)
{
  guint length = candidates->n_narrowed - mark.n_narrowed;
  g_autofree guint8 *needed = g_new0 (guint8, length);
  g_autoptr (GArray) rays = g_array_new (FALSE, FALSE, sizeof (guint));
  Tracer self = { candidates, candidates->trail + mark.n_narrowed, needed, rays };
  GArray *chain = g_array_new (FALSE, FALSE, sizeof (GsForcedLook));

  blame_cell (&self, lost_cell, GS_NO_CAMERA, length);
  for (guint i = length; i-- > 1;) {
    const GsNarrowing *narrowing = &self.trail[i];

    if (needed[i]) {
      GsForcedLook look = { narrowing->camera, narrowing->cause,
                            find_direction (&self, narrowing) };

      g_array_prepend_val (chain, look);
      blame_cell (&self, narrowing->cause, narrowing->camera, i);
    }
  }
  return chain;
}
