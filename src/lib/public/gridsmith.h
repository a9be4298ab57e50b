/* libgridsmith: exact answers to the Surveillance and Seven Princesses puzzles.
 *
 * Compile and link with `pkg-config --cflags --libs gridsmith`.
 *
 * Nothing needs initialising and there is no shared state. Any number of threads may read a board
 * or a result. Rows and columns count from 0. Each _free function accepts NULL, and the objects
 * may be freed in any order. Running out of memory ends the program; to prevent that, give the
 * solver a limit. */
#ifndef GRIDSMITH_H
#define GRIDSMITH_H

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

typedef struct GridsmithBoard GridsmithBoard;
typedef struct GridsmithSolver GridsmithSolver;
typedef struct GridsmithResult GridsmithResult;

typedef enum {
  GRIDSMITH_SURVEILLANCE, /* the answer is the fewest blind cells */
  GRIDSMITH_PRINCESSES,   /* the answer is the number of valid groups */
} GridsmithKind;

typedef enum {
  GRIDSMITH_PROVEN,
  GRIDSMITH_CANCELLED,
  GRIDSMITH_TIME_LIMIT,
  GRIDSMITH_MEMORY_LIMIT,
  GRIDSMITH_OUT_OF_REACH, /* no method could finish in any reasonable time */
} GridsmithStatus;

/* The version of the library in use, such as "0.1.0". */
const char *gridsmith_version (void);

/* Boards */

/* Reads @length bytes that hold exactly one board: judge text, or anything else that the editor
 * opens. Otherwise returns NULL and, unless @error is NULL, sets it to a UTF-8 message such as
 * "line 3: …", which the caller passes to free(). */
GridsmithBoard *gridsmith_board_read (const char *text, size_t length, char **error);
void gridsmith_board_free (GridsmithBoard *board);

GridsmithKind gridsmith_board_get_kind (const GridsmithBoard *board);
unsigned gridsmith_board_get_rows (const GridsmithBoard *board);
unsigned gridsmith_board_get_columns (const GridsmithBoard *board);

/* The cell's character in judge text, or '\0' outside the board. */
char gridsmith_board_get_cell (const GridsmithBoard *board, unsigned row, unsigned column);

/* Seven Princesses: a valid group has @group_size seats (1 to 255), at least @min_s of them S (0
 * to 255). The default is the document's, or 7 and 4. Returns false, and changes nothing, for
 * values out of range or a board of another kind. */
bool gridsmith_board_set_rules (GridsmithBoard *board, unsigned group_size, unsigned min_s);

/* Solving */

/* A solver keeps its work, so a board much like the last one is solved sooner. One thread uses it
 * at a time, except to cancel it. */
GridsmithSolver *gridsmith_solver_new (void);
void gridsmith_solver_free (GridsmithSolver *solver);

/* Limits for each later solve. 0 restores the default: no time limit, 2 GiB, every core. */
void gridsmith_solver_set_time_limit (GridsmithSolver *solver, double seconds);
void gridsmith_solver_set_memory_limit (GridsmithSolver *solver, size_t bytes);
void gridsmith_solver_set_threads (GridsmithSolver *solver, unsigned threads);

/* Blocks until the answer is proven or the solver has to stop. Never returns NULL. */
GridsmithResult *gridsmith_solver_solve (GridsmithSolver *solver, const GridsmithBoard *board);

/* Stops the solve in progress and every later one, so it does not matter whether the solve has
 * begun. A small board may be proven all the same. Call it from any thread, but not from a signal
 * handler. */
void gridsmith_solver_cancel (GridsmithSolver *solver);

/* Results. Their strings last as long as they do. */

void gridsmith_result_free (GridsmithResult *result);
GridsmithStatus gridsmith_result_get_status (const GridsmithResult *result);

/* In decimal digits, because counts outgrow 64 bits. NULL unless the answer is proven. */
const char *gridsmith_result_get_answer (const GridsmithResult *result);

/* What the answer is known to lie between, likewise. Both are the answer once it is proven, and
 * NULL if nothing is known. For Surveillance the upper bound is what the best layout found leaves
 * blind. */
const char *gridsmith_result_get_lower_bound (const GridsmithResult *result);
const char *gridsmith_result_get_upper_bound (const GridsmithResult *result);

/* Surveillance: the directions that a camera watches in the best layout found, as letters in the
 * order "NESW". NULL where there is no camera, or no layout. */
const char *gridsmith_result_get_facing (const GridsmithResult *result, unsigned row,
                                         unsigned column);

/* Surveillance: whether this is a floor cell that the best layout found leaves unwatched. */
bool gridsmith_result_is_blind (const GridsmithResult *result, unsigned row, unsigned column);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
