#include "lib/model/size.h"

#include "lib/base/error.h"

#include <glib/gi18n-lib.h>

/* More than the keys of a case or a document take, with their numbers. */
#define KEYS_SIZE 200

/* An escape takes two bytes. */
static gsize
measure_text (const char *text)
{
  gsize size = 2;

  for (; *text != '\0'; text++)
    size += *text == '\\' || (guint8) *text < ' ' ? 2 : 1;
  return size;
}

static gsize
measure_comments (const GArray *comments)
{
  gsize size = 0;

  for (guint i = 0; comments != NULL && i < comments->len; i++)
    size += strlen (g_array_index (comments, GsComment, i).text);
  return size;
}

gsize
gs_case_measure (const GsCase *self)
{
  return KEYS_SIZE + gs_board_area (self->board) + self->board->rows + self->board->columns +
         measure_text (self->name) + measure_text (self->note) + measure_comments (self->comments);
}

gsize
gs_document_measure (const GsDocument *self)
{
  gsize size = KEYS_SIZE + measure_text (self->title) + measure_text (self->author) +
               measure_text (self->licence) + measure_comments (self->comments);

  for (guint i = 0; i < self->cases->len; i++)
    size += gs_case_measure (gs_document_get_case (self, i));
  return size;
}

gboolean
gs_document_check_room (const GsDocument *self, gsize extra, GError **error)
{
  if (gs_document_measure (self) + extra <= GS_MAX_FILE_SIZE)
    return TRUE;
  g_set_error (error, GS_ERROR, GS_ERROR_TOO_LARGE,
               _ ("The document would be too large to save. A file holds at most %u MiB."),
               GS_MAX_FILE_SIZE >> 20);
  return FALSE;
}
