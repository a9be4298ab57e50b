/* The folder that a program runs in. Each run finds it as new. */
#pragma once

#include "lib/base/error.h"

typedef struct GsScratch GsScratch;

/* Makes a folder inside @parent. It is empty, or seems to hold what the folder @mirrored holds, so
 * that a command's relative paths lead where the user meant. */
GsScratch *gs_scratch_new (const char *parent, const char *mirrored, GError **error);
void gs_scratch_free (GsScratch *self);

const char *gs_scratch_get_path (const GsScratch *self);

/* The name, to show, of a file that the last run wrote and that holds just a number; or NULL. */
char *gs_scratch_find_answer_file (const GsScratch *self);

/* Undoes what the last run did. None of its processes may be left. */
void gs_scratch_reset (GsScratch *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsScratch, gs_scratch_free)
