/* Where a document came from. */
#pragma once

#include <gio/gio.h>

typedef struct {
  GFile *file;        /* with links followed; NULL for a document that came from no file */
  gboolean is_own;    /* the file is this very document, so Save may write to it */
  char *checksum;     /* of an own file, as it was last read or written */
  GPtrArray *sources; /* of GFile: all that its boards were read from. Copies share it. */
} GsOrigin;

/* The origin for @file as it is on disk now. Blocks. */
GsOrigin *gs_origin_new_for_file (GFile *file);

/* The origin of a document that has just been written to @file as @contents. Blocks. */
GsOrigin *gs_origin_new_for_own_file (GFile *file, GBytes *contents);

/* A copy of NULL is the origin of a new document. */
GsOrigin *gs_origin_copy (const GsOrigin *self);
void gs_origin_free (GsOrigin *self);

void gs_origin_set_sources (GsOrigin *self, GPtrArray *sources);

/* The file's name to show, or NULL. */
char *gs_origin_dup_name (const GsOrigin *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsOrigin, gs_origin_free)
