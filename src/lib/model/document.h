/* One problem and its cases, as plain data. Strings are valid UTF-8 and never NULL.
 * A document that is open in a window is changed only through its GsEditor. */
#pragma once

#include "lib/model/board.h"

/* Lines that someone wrote into a .gridsmith file by hand, and the line that they stood above. */
typedef struct {
  const char *key; /* static: that line's key or group; NULL above a row */
  guint row;
  char *text; /* whole lines, with their "#" */
} GsComment;

typedef struct {
  GsBoard *board;
  GsRules rules;
  char *name; /* may be empty; see gs_case_dup_label() */
  char *note;
  gboolean sample;
  GArray *comments; /* of GsComment, or NULL; copies share it, so it never changes */
  guint id;         /* names the case within its editor, wherever it moves; a copy has 0 */
} GsCase;

typedef struct {
  GsKind kind;
  char *title;
  char *author;
  char *licence;
  GArray *comments; /* those outside the cases */
  GPtrArray *cases; /* of GsCase; at least one in any document that is shown or saved */
} GsDocument;

/* With the contest rules. */
GsCase *gs_case_new (const GsBoard *board, const char *name);
GsCase *gs_case_copy (const GsCase *self);
void gs_case_free (GsCase *self);
gboolean gs_case_equal (const GsCase *a, const GsCase *b);

/* Compares all but the boards. */
gboolean gs_case_details_equal (const GsCase *a, const GsCase *b);

/* The name, or a translated "Case 3" for an unnamed case at @index 2. */
char *gs_case_dup_label (const GsCase *self, guint index);

/* An empty array that owns its GsCase items. */
GPtrArray *gs_cases_new (void);

void gs_cases_set_rules (GPtrArray *cases, GsRules rules);

/* With no cases yet. */
GsDocument *gs_document_new (GsKind kind);

/* With one blank case. */
GsDocument *gs_document_new_blank (GsKind kind);

/* Whether its cases are still just that one, in which nothing is painted or written. */
gboolean gs_document_is_blank (const GsDocument *self);

/* Shares the boards, so it is a cheap snapshot to hand to another thread. */
GsDocument *gs_document_copy (const GsDocument *self);
void gs_document_free (GsDocument *self);
gboolean gs_document_equal (const GsDocument *a, const GsDocument *b);

/* Compares all but the cases. */
gboolean gs_document_properties_equal (const GsDocument *a, const GsDocument *b);

/* Appends a case and returns it, for the caller to fill in. */
GsCase *gs_document_add (GsDocument *self, const GsBoard *board, const char *name);

/* The first other case with the same board and rules as the one at @index. */
gboolean gs_document_find_twin (const GsDocument *self, guint index, guint *twin);

static inline GsCase *
gs_document_get_case (const GsDocument *self, guint index)
{
  return g_ptr_array_index (self->cases, index);
}

static inline GsRules
gs_document_get_rules (const GsDocument *self, guint index)
{
  return gs_document_get_case (self, index)->rules;
}

/* Whether every case has the rules of the first. */
gboolean gs_document_has_common_rules (const GsDocument *self);

/* Appends to *@comments, which is made if it is NULL and must not be shared yet. */
void gs_comments_add (GArray **comments, const char *key, guint row, const char *text);

/* Replaces an owned string with a copy of @value. */
void gs_set_text (char **field, const char *value);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsCase, gs_case_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsDocument, gs_document_free)
