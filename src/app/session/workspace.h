/* A document at work in a window: its editor, its live answer, and the state of the interaction,
 * which is neither saved nor undone. Every part of the editor page follows the workspace, so none
 * of them needs to know another.
 *
 * Signals:
 *   tool-changed ()              the tool, brush or mode, or whether clicks probe
 *   cursor-changed ()            the cursor or the selection
 *   pointer-changed ()           the pointed-at cell
 *   cell-activated (guint cell)  a click that does not paint; see gs_workspace_paints()
 *   step (int direction)         the user asks for the previous or next layout or group
 *   message (const char *text)   something to tell the user */
#pragma once

#include "app/session/live-scene.h"
#include "lib/model/shapes.h"
#include "lib/solve/live-answer.h"

#define GS_TYPE_WORKSPACE (gs_workspace_get_type ())
G_DECLARE_FINAL_TYPE (GsWorkspace, gs_workspace, GS, WORKSPACE, GObject)

typedef enum {
  GS_TOOL_BRUSH,
  GS_TOOL_RECTANGLE,
  GS_TOOL_FILL,
  GS_TOOL_SELECT,
} GsTool;

/* What is drawn over the board. */
typedef enum {
  GS_MODE_ANSWER,
  GS_MODE_WHAT_IF,
  GS_MODE_ATTEMPT,
  GS_MODE_OFF,
} GsMode;

typedef struct {
  GsTool tool;
  char brush;
  GsMode mode;
  gboolean probing; /* clicks only choose a cell, until a tool or brush is taken up again */

  /* These always lie on the current board. */
  GsPoint cursor;
  GsRect selection; /* has no rows if there is none */
  guint pointed;    /* under the pointer, or the cursor if keys moved it last; or GS_NO_CELL */
} GsInteraction;

GsWorkspace *gs_workspace_new (GsEditor *editor, GsScheduler *scheduler, GSettings *settings);

GsEditor *gs_workspace_get_editor (GsWorkspace *self);
const GsBoard *gs_workspace_get_board (GsWorkspace *self);
GsKind gs_workspace_get_kind (GsWorkspace *self);
GsLiveAnswer *gs_workspace_get_answer (GsWorkspace *self);
GsLiveScene *gs_workspace_get_scene (GsWorkspace *self);
GsScheduler *gs_workspace_get_scheduler (GsWorkspace *self);
GSettings *gs_workspace_get_settings (GsWorkspace *self);
const GsInteraction *gs_workspace_get_state (GsWorkspace *self);

/* What the canvas draws, valid until the main loop runs again. */
GsScene gs_workspace_make_scene (GsWorkspace *self);

/* Taking up a tool or a brush ends an attempt, and probing. */
void gs_workspace_set_tool (GsWorkspace *self, GsTool tool);
void gs_workspace_set_brush (GsWorkspace *self, char brush);
void gs_workspace_set_mode (GsWorkspace *self, GsMode mode);
void gs_workspace_set_probing (GsWorkspace *self, gboolean probing);

/* Whether a click uses the tool. Otherwise it activates the cell. */
gboolean gs_workspace_paints (GsWorkspace *self);
void gs_workspace_activate_cell (GsWorkspace *self, guint cell);

void gs_workspace_set_cursor (GsWorkspace *self, GsPoint cursor);
guint gs_workspace_get_cursor_cell (GsWorkspace *self);
void gs_workspace_select (GsWorkspace *self, GsRect selection);
void gs_workspace_select_none (GsWorkspace *self);
gboolean gs_workspace_has_selection (GsWorkspace *self);

/* The selection, or with none the cursor's cell. */
GsRect gs_workspace_get_target (GsWorkspace *self);
void gs_workspace_point_at (GsWorkspace *self, guint cell);

void gs_workspace_step (GsWorkspace *self, int direction);
void gs_workspace_say (GsWorkspace *self, const char *text);
