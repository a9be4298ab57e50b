#include "lib/princesses/shapes/schedule.h"

#define NODES_BETWEEN_CHECKS 65536

/* Room is reused between nodes of about the same size: there are this many classes of size from
 * one power of two to the next. */
#define CLASSES_PER_DOUBLING 4
#define N_CLASSES (32 * CLASSES_PER_DOUBLING)

typedef struct {
  GsSchedule *schedule;
  const GsDiagram *diagram;
  GsRules rules;
  guint32 *last_user;       /* of each node; once it is spent, the next spent node in its class */
  guint32 spent[N_CLASSES]; /* the latest, whose room is the likeliest to be in the cache */
} Planner;

static void
require (Planner *planner, guint user, GsEdge edge, int first, int last)
{
  GsNodeBuffer *buffer = &planner->schedule->buffers[edge.node];

  first = gs_schedule_follow (planner->schedule, first, edge);
  last = gs_schedule_follow (planner->schedule, last, edge);
  if (planner->last_user[edge.node] == GS_NODE_NONE) {
    planner->last_user[edge.node] = user;
    *buffer = (GsNodeBuffer){ .first = first, .last = last };
  } else {
    buffer->first = MIN (buffer->first, first);
    buffer->last = MAX (buffer->last, last);
  }
}

/* Works out, from the root down, the positions at which each node is needed. */
static gboolean
find_positions (Planner *planner, GsWork *work)
{
  GsSchedule *schedule = planner->schedule;
  const GsDiagram *diagram = planner->diagram;

  require (planner, diagram->n_nodes, diagram->root, 0,
           (schedule->rows - 1) * schedule->stride + schedule->columns - 1);
  for (guint id = diagram->n_nodes - 1; id >= GS_N_TERMINALS; id--) {
    GsNodeBuffer buffer = schedule->buffers[id];

    if (id % NODES_BETWEEN_CHECKS == 0 && !gs_work_check (work))
      return FALSE;
    if (planner->last_user[id] != GS_NODE_NONE) {
      require (planner, id, diagram->nodes[id].taken, buffer.first, buffer.last);
      require (planner, id, diagram->nodes[id].skipped, buffer.first, buffer.last);
    }
  }
  return TRUE;
}

static gsize
get_bytes (const Planner *planner, guint id)
{
  return (gsize) planner->schedule->buffers[id].pitch *
         gs_count_needs (planner->rules, planner->diagram->nodes[id].n_cells);
}

/* Rounds @bytes up to the largest size in its class. */
static guint
classify (gsize *bytes)
{
  gsize n_units = *bytes / GS_PLANE_UNIT - 1;
  guint shift = g_bit_storage (n_units / CLASSES_PER_DOUBLING | 1) - 1;

  *bytes = (((n_units >> shift) + 1) << shift) * GS_PLANE_UNIT;
  return shift * CLASSES_PER_DOUBLING + (guint) (n_units >> shift);
}

static void
give_room (Planner *planner, guint id)
{
  GsSchedule *schedule = planner->schedule;
  GsNodeBuffer *buffer = &schedule->buffers[id];
  guint length = (buffer->last - buffer->first + 1) * planner->diagram->nodes[id].lane_bytes;

  buffer->pitch = (length + GS_PLANE_UNIT - 1) / GS_PLANE_UNIT * GS_PLANE_UNIT;

  gsize bytes = get_bytes (planner, id);

  schedule->bytes_written += bytes;

  guint32 *spent = &planner->spent[classify (&bytes)];

  if (*spent != GS_NODE_NONE) {
    buffer->offset = schedule->buffers[*spent].offset;
    *spent = planner->last_user[*spent];
  } else {
    buffer->offset = (guint32) schedule->arena_bytes;
    schedule->arena_bytes += bytes;
  }
}

static void
take_room_back (Planner *planner, guint id, guint user)
{
  if (id == GS_NODE_NONE || planner->last_user[id] != user)
    return;

  gsize bytes = get_bytes (planner, id);
  guint32 *spent = &planner->spent[classify (&bytes)];

  planner->last_user[id] = *spent;
  *spent = id;
}

gboolean
gs_schedule_make (GsSchedule *self, GsWork *work, const GsDiagram *diagram, GsRules rules)
{
  gs_autoblock guint32 *last_user = gs_block_new0 (work, diagram->n_nodes * sizeof (guint32));
  Planner planner = {
    .schedule = self, .diagram = diagram, .rules = rules, .last_user = last_user
  };

  gs_schedule_clear (self);
  self->buffers = gs_block_new0 (work, diagram->n_nodes * sizeof (GsNodeBuffer));
  if (last_user == NULL || self->buffers == NULL || !find_positions (&planner, work))
    return FALSE;

  for (guint id = GS_NODE_DONE; id < diagram->n_nodes; id++) {
    if (id % NODES_BETWEEN_CHECKS == 0 && !gs_work_check (work))
      return FALSE;
    if (last_user[id] != GS_NODE_NONE) {
      give_room (&planner, id);
      take_room_back (&planner, diagram->nodes[id].taken.node, id);
      take_room_back (&planner, diagram->nodes[id].skipped.node, id);
    }
  }
  return TRUE;
}

void
gs_schedule_clear (GsSchedule *self)
{
  g_clear_pointer (&self->buffers, gs_block_free);
  self->arena_bytes = self->bytes_written = 0;
}
