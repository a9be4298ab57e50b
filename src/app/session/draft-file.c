#include "app/session/draft-file.h"

#include "lib/formats/document-file.h"
#include "lib/formats/file.h"
#include "lib/formats/output.h"
#include "lib/platform/lock.h"

#include <glib/gstdio.h>

#define LOCK_SUFFIX ".lock"
#define UNREADABLE_SUFFIX ".unreadable"
#define PATH_COMMENT "# Path: "
#define SOURCE_COMMENT "# Source: "
#define CHECKSUM_COMMENT "# Checksum: "
#define CASE_COMMENT "# Case: " /* always the last; any comment after it is the user's */

struct GsDraftFile {
  char *path;
  char *lock_path;
  GsLock *lock; /* NULL while it is not held */
};

static char *
dup_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), "gridsmith", "drafts", NULL);
}

static GsDraftFile *
new_named (const char *name)
{
  g_autofree char *folder = dup_folder ();
  GsDraftFile *self = g_new (GsDraftFile, 1);

  self->path = g_build_filename (folder, name, NULL);
  self->lock_path = g_strconcat (self->path, LOCK_SUFFIX, NULL);
  self->lock = NULL;
  return self;
}

GsDraftFile *
gs_draft_file_new (void)
{
  g_autofree char *id = g_uuid_string_random ();
  g_autofree char *name = g_strconcat (id, GS_DOCUMENT_EXTENSION, NULL);

  return new_named (name);
}

void
gs_draft_file_free (GsDraftFile *self)
{
  g_clear_pointer (&self->lock, gs_lock_free);
  g_free (self->path);
  g_free (self->lock_path);
  g_free (self);
}

/* FALSE only if another editor holds it. */
static gboolean
lock (GsDraftFile *self)
{
  if (self->lock == NULL)
    self->lock = gs_lock_take (self->lock_path);
  return self->lock != NULL;
}

static void
append_file (GString *text, const char *comment, GFile *file)
{
  g_autofree char *argument = gs_file_dup_argument (file);

  g_string_append (text, comment);
  g_string_append_uri_escaped (text, argument, "/", FALSE);
  g_string_append_c (text, '\n');
}

static GBytes *
write_contents (const GsDraftContents *contents)
{
  const GsOrigin *origin = contents->origin;
  g_autoptr (GBytes) document = gs_document_file_write (contents->document);
  GString *text = g_string_new (NULL);

  if (origin->file != NULL)
    append_file (text, PATH_COMMENT, origin->file);
  for (guint i = 0; i < origin->sources->len; i++)
    append_file (text, SOURCE_COMMENT, origin->sources->pdata[i]);
  if (origin->is_own)
    g_string_append_printf (text, CHECKSUM_COMMENT "%s\n", origin->checksum);
  g_string_append_printf (text, CASE_COMMENT "%u\n", contents->current);
  g_string_append_len (text, g_bytes_get_data (document, NULL),
                       (gssize) g_bytes_get_size (document));
  return g_string_free_to_bytes (text);
}

gboolean
gs_draft_file_write (GsDraftFile *self, const GsDraftContents *contents, GError **error)
{
  g_autofree char *folder = dup_folder ();
  g_autoptr (GFile) file = g_file_new_for_path (self->path);
  g_autoptr (GBytes) text = write_contents (contents);

  /* If either fails, so does the write, which says why. */
  g_mkdir_with_parents (folder, 0700);
  lock (self);
  return gs_write_file (&(GsDestination){ .file = file, .mode = GS_OUTPUT_REPLACE }, text, NULL,
                        error);
}

void
gs_draft_file_remove (GsDraftFile *self)
{
  g_unlink (self->path);
  g_clear_pointer (&self->lock, gs_lock_remove);
}

GPtrArray *
gs_draft_file_claim_abandoned (void)
{
  g_autofree char *folder = dup_folder ();
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);
  GPtrArray *claimed = g_ptr_array_new ();

  for (const char *name; entries != NULL && (name = g_dir_read_name (entries)) != NULL;) {
    if (!g_str_has_suffix (name, GS_DOCUMENT_EXTENSION))
      continue;

    GsDraftFile *draft = new_named (name);

    /* Its editor may have removed it since the folder was listed. */
    if (lock (draft) && g_file_test (draft->path, G_FILE_TEST_EXISTS))
      g_ptr_array_add (claimed, draft);
    else
      gs_draft_file_free (draft);
  }
  return claimed;
}

static GFile *
read_file_comment (GsSpan line)
{
  g_autofree char *argument = g_uri_unescape_segment (line.start, line.end, NULL);

  return argument != NULL ? gs_file_new_for_argument (argument) : NULL;
}

/* Returns the text with these comments made empty lines, so that they do not become the
 * document's and its lines keep their numbers. */
static GString *
take_comments (GsSpan text, GsDraftContents *contents)
{
  GsOrigin *origin = contents->origin = gs_origin_copy (NULL);
  GString *rest = g_string_new (NULL);
  GsLines lines = { .rest = text };
  gboolean is_last = FALSE;
  GFile *source;
  GsSpan line;

  while (!is_last && gs_span_has_prefix (lines.rest, "#") && gs_lines_next (&lines, &line)) {
    if (origin->file == NULL && gs_span_skip (&line, PATH_COMMENT))
      origin->file = read_file_comment (line);
    else if (gs_span_skip (&line, SOURCE_COMMENT) && (source = read_file_comment (line)) != NULL)
      g_ptr_array_add (origin->sources, source);
    else if (origin->checksum == NULL && gs_span_skip (&line, CHECKSUM_COMMENT))
      origin->checksum = g_strndup (line.start, gs_span_length (line));
    else if ((is_last = gs_span_skip (&line, CASE_COMMENT)))
      gs_span_skip_number (&line, &contents->current);
    g_string_append_c (rest, '\n');
  }
  origin->is_own = origin->file != NULL && origin->checksum != NULL;
  return g_string_append_len (rest, lines.rest.start, (gssize) gs_span_length (lines.rest));
}

gboolean
gs_draft_file_read (GsDraftFile *self, GsDraftContents *contents, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (self->path);
  /* A draft may be past the limit on files, and must be recovered all the same. */
  g_autoptr (GBytes) bytes = gs_read_file (file, G_MAXSSIZE / 4, NULL, error);
  g_autoptr (GString) text =
      bytes != NULL ? take_comments (gs_span_of_bytes (bytes), contents) : NULL;

  if (text != NULL && (contents->document = gs_document_file_read (text->str, text->len, error))) {
    contents->current = MIN (contents->current, contents->document->cases->len - 1);
    return TRUE;
  }

  g_autofree char *aside = g_strconcat (self->path, UNREADABLE_SUFFIX, NULL);
  g_autofree char *shown = g_filename_display_name (aside);

  if (g_rename (self->path, aside) == 0)
    gs_draft_file_remove (self);
  gs_read_error_set_source (*error, shown);
  return FALSE;
}

void
gs_draft_contents_clear (GsDraftContents *contents)
{
  g_clear_pointer (&contents->document, gs_document_free);
  g_clear_pointer (&contents->origin, gs_origin_free);
}
