/* The one way in: Open, drag and drop, paste and the command line all read through this.
 *
 * Input is a document, text with boards in it, a zip of either, or a folder of them; the content
 * decides, not the name. These calls block. A refusal is a GS_READ_ERROR, after which the import
 * is of no further use. */
#pragma once

#include "lib/base/budget.h"
#include "lib/formats/read-error.h"
#include "lib/model/document.h"

/* A place in the input. */
typedef struct {
  const char *source; /* NULL for input without a name */
  guint line;         /* 0 for none */
} GsPlace;

typedef struct {
  GsCase *item;
  gboolean has_own_rules;    /* they come from its file, and are not just the contest's */
  gboolean is_from_document; /* its source is a .gridsmith document, whatever its name */
  GsPlace place;
  guint number;        /* among the cases of its source, from 1 */
  char *stated_answer; /* in digits, from an answer line or file; or NULL */
  GsPlace stated_place;
} GsImportedCase;

typedef struct {
  GArray *cases;       /* of GsImportedCase, of either kind, in the order read */
  GPtrArray *warnings; /* of GError: what was skipped or guessed */
  GPtrArray *files;    /* of GFile: all that were read, for a GsDestination to spare */

  /* Private. */
  GsDocument *headers[GS_N_KINDS]; /* of the first document of each kind, without its cases */
  GStringChunk *sources;
  GCancellable *cancellable;
} GsImport;

GsImport *gs_import_new (GCancellable *cancellable);
void gs_import_free (GsImport *self);

/* Each of these refuses input that holds no board. @source names it in messages, or is NULL. */
gboolean gs_import_add_bytes (GsImport *self, GBytes *bytes, const char *source, GError **error);
gboolean gs_import_add_stream (GsImport *self, GInputStream *stream, const char *source,
                               GError **error);

/* GFiles of files and folders, in the order given. An input such as 1.in brings its answer file. */
gboolean gs_import_add_files (GsImport *self, const GPtrArray *files, GError **error);

/* The same for words of a command line, which messages then give as they were typed. */
gboolean gs_import_add_paths (GsImport *self, const char *const *paths, GError **error);

/* Into natural order: "2.in" before "10.in". */
void gs_import_sort_paths (char **paths);

static inline GsImportedCase *
gs_import_get_case (const GsImport *self, guint index)
{
  return &g_array_index (self->cases, GsImportedCase, index);
}

/* Forgets every case but one. */
void gs_import_keep_only (GsImport *self, guint index);

/* All the cases of @kind, or NULL if there are none. The title is that of the first document
 * among them, and so are the rules of the cases that came without any. */
GsDocument *gs_import_dup_document (GsImport *self, GsKind kind);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsImport, gs_import_free)
