/* CSV, TSV and the like, split into records and fields. */
#pragma once

#include "lib/formats/lines.h"
#include "lib/formats/read-error.h"

typedef struct {
  guint line;
  guint gap;      /* empty lines before it */
  guint n_fields; /* with the empty ones at its end */
  guint start;    /* its first field that is not empty */
  guint end;      /* just past the last such field; 0 if there is none */

  /* Private. */
  guint first_field;
  guint offset;
} GsRecord;

typedef struct {
  char separator;
  guint left;        /* the first column that is not empty */
  gboolean is_ruled; /* as a Markdown table is */
  GArray *records;   /* of GsRecord */

  /* Private. */
  GsSpan text;
  GArray *fields; /* of guint, an offset into words */
  GString *words;
} GsSheet;

/* Of a tab, a semicolon, a bar and a comma, the one that splits the start of @text into the most
 * fields that could be cells; or 0 if none gives any. */
char gs_sheet_find_separator (GsSpan text);

/* With 0 for @separator there is one column, in which an empty line is an empty field. Borrows
 * @text. */
GsSheet *gs_sheet_new (GsSpan text, char separator, GError **error);
void gs_sheet_free (GsSheet *self);

static inline const GsRecord *
gs_sheet_get_record (const GsSheet *self, guint index)
{
  return &g_array_index (self->records, GsRecord, index);
}

/* A field without the spaces around it, and with "6.0" as "6". Past the end it is empty. */
static inline const char *
gs_sheet_get_field (const GsSheet *self, guint index, guint column)
{
  if (index >= self->records->len || column >= gs_sheet_get_record (self, index)->end)
    return "";
  return self->words->str + g_array_index (self->fields, guint,
                                           gs_sheet_get_record (self, index)->first_field + column);
}

/* The record's first line, as it was written. */
GsSpan gs_sheet_get_line (const GsSheet *self, guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsSheet, gs_sheet_free)
