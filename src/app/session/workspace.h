/* A document at work in a window: its editor, its live answer and grade, the game in the Play view,
 * and the state of the interaction, which is neither saved nor undone. Every widget follows the
 * workspace, so none of them needs to know another.
 *
 * Whatever happens, the workspace first brings all of its parts up to date, and then emits
 * "changed" once. What a follower changes in turn is announced after every follower has had its
 * call, so the order in which they follow never matters.
 *
 * Signals:
 *   changed (GsChanges changes)  see gs_workspace_follow()
 *   step (int direction)         the user asks for the previous or next layout or group
 *   message (const char *text)   something to tell the user */
#pragma once

#include "app/session/game.h"
#include "app/session/live-grade.h"
#include "app/session/live-scene.h"
#include "lib/model/editor.h"
#include "lib/model/symmetry.h"
#include "lib/solve/live-answer.h"

#define GS_TYPE_WORKSPACE (gs_workspace_get_type ())
G_DECLARE_FINAL_TYPE (GsWorkspace, gs_workspace, GS, WORKSPACE, GObject)

typedef enum {
  GS_CHANGED_DOCUMENT = 1 << 0, /* also which cases are selected or on show, and whether saved */
  GS_CHANGED_ANSWER = 1 << 1,
  GS_CHANGED_SCENE = 1 << 2,
  GS_CHANGED_GAME = 1 << 3,
  GS_CHANGED_TOOL = 1 << 4,   /* also the view, the mode, the brush, and whether clicks probe */
  GS_CHANGED_CURSOR = 1 << 5, /* also the selection */
  GS_CHANGED_POINTER = 1 << 6,
  GS_CHANGED_GRADE = 1 << 7,
} GsChanges;

typedef enum {
  GS_VIEW_DESIGN,
  GS_VIEW_PLAY,
  GS_VIEW_CONTEST,
} GsView;

typedef enum {
  GS_TOOL_BRUSH,
  GS_TOOL_RECTANGLE,
  GS_TOOL_FILL,
  GS_TOOL_SELECT,
} GsTool;

/* What is drawn over the board, outside the Play view. */
typedef enum {
  GS_MODE_ANSWER,
  GS_MODE_WHAT_IF,
  GS_MODE_OFF,
} GsMode;

typedef struct {
  GsView view;
  GsTool tool;
  char brush;
  GsSymmetry symmetry; /* what is painted or typed goes on the image of its cell too */
  GsMode mode;
  gboolean probing; /* clicks only choose a cell, until a tool or brush is taken up again */

  /* These always lie on the current board. */
  GsPoint cursor;
  GsRect selection; /* has no rows if there is none */
  guint pointed;    /* under the pointer, or the cursor if keys moved it last; or GS_NO_CELL */
} GsInteraction;

GsWorkspace *gs_workspace_new (GsEditor *editor, GsScheduler *scheduler, GSettings *settings);

/* Calls @callback with the object @follower, now and after any of @changes, for as long as the
 * follower lives. */
void gs_workspace_follow (GsWorkspace *self, GsChanges changes, GCallback callback,
                          gpointer follower);

/* What changes between these two is announced as one. They nest. */
void gs_workspace_freeze (GsWorkspace *self);
void gs_workspace_thaw (GsWorkspace *self);

GsEditor *gs_workspace_get_editor (GsWorkspace *self);
const GsBoard *gs_workspace_get_board (GsWorkspace *self);
GsKind gs_workspace_get_kind (GsWorkspace *self);
GsLiveAnswer *gs_workspace_get_answer (GsWorkspace *self);
const GsGrade *gs_workspace_get_grade (GsWorkspace *self);
GsGame *gs_workspace_get_game (GsWorkspace *self);
GsScheduler *gs_workspace_get_scheduler (GsWorkspace *self);
GSettings *gs_workspace_get_settings (GsWorkspace *self);
const GsInteraction *gs_workspace_get_state (GsWorkspace *self);

/* The scene */

/* What the canvas draws, valid until the next change; the style is for the caller to fill in. In
 * the Play view that is the game. Elsewhere it is the illustration, or else the overlay offered. */
GsScene gs_workspace_make_scene (GsWorkspace *self);

/* The overlay of that scene if it is about the current board, and otherwise NULL. */
const GsOverlay *gs_workspace_get_overlay (GsWorkspace *self);

/* The reasons for the live answer; see gs_live_scene_offer(). */
void gs_workspace_offer_overlay (GsWorkspace *self, const GsOverlay *overlay, gboolean complete);

/* Shows @board, which is of the current board's size, under @overlay, in place of the answer: for a
 * step of an explanation, or a preview. A NULL @board ends that, as does any change of the board,
 * the rules, the mode or the view. */
void gs_workspace_illustrate (GsWorkspace *self, const GsBoard *board, const GsOverlay *overlay);
gboolean gs_workspace_is_illustrating (GsWorkspace *self);

/* Views and tools */

void gs_workspace_set_view (GsWorkspace *self, GsView view);
gboolean gs_workspace_is_playing (GsWorkspace *self);

/* Each of these ends probing. A mode also leaves the Play view. */
void gs_workspace_set_tool (GsWorkspace *self, GsTool tool);
void gs_workspace_set_brush (GsWorkspace *self, char brush);
void gs_workspace_set_symmetry (GsWorkspace *self, GsSymmetry symmetry);
void gs_workspace_set_mode (GsWorkspace *self, GsMode mode);
void gs_workspace_set_probing (GsWorkspace *self, gboolean probing);

/* Whether a click uses the tool. */
gboolean gs_workspace_paints (GsWorkspace *self);

/* Cells */

void gs_workspace_set_cursor (GsWorkspace *self, GsPoint cursor);
guint gs_workspace_get_cursor_cell (GsWorkspace *self);
void gs_workspace_point_at (GsWorkspace *self, guint cell);

/* Selecting other cells drops the selected ones, if they float. */
void gs_workspace_select (GsWorkspace *self, GsRect selection);
void gs_workspace_select_none (GsWorkspace *self);
gboolean gs_workspace_has_selection (GsWorkspace *self);

/* The selection, or with none the cursor's cell. */
GsRect gs_workspace_get_target (GsWorkspace *self);

/* Where the symmetry takes @point, which may lie beyond the board. */
GsPoint gs_workspace_get_image (GsWorkspace *self, GsPoint point);

/* Paints @rect and its image. */
void gs_workspace_fill_rect (GsWorkspace *self, GsStep step, GsRect rect, char value);

/* These leave the selection floating; see lib/model/floating.h. */
void gs_workspace_move_selection (GsWorkspace *self, GsPoint corner);
void gs_workspace_transform_selection (GsWorkspace *self, GsTransform transform);
void gs_workspace_paste (GsWorkspace *self, const GsBoard *block);

/* Erases the target. A floating one uncovers what is under it. */
void gs_workspace_erase (GsWorkspace *self);

/* Cases */

/* The indices of the selected cases, as guint in rising order. The case on show is one of them. */
GArray *gs_workspace_dup_selected_cases (GsWorkspace *self);

/* Shows the first of @indices, unless the case on show is among them. */
void gs_workspace_select_cases (GsWorkspace *self, const GArray *indices);

void gs_workspace_step (GsWorkspace *self, int direction);
void gs_workspace_say (GsWorkspace *self, const char *text);
