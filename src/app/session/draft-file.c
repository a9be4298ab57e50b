#include "app/session/draft-file.h"

#include "lib/formats/document-file.h"
#include "lib/formats/file.h"
#include "lib/formats/lines.h"
#include "lib/formats/output.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#define LOCK_SUFFIX ".lock"
#define UNREADABLE_SUFFIX ".unreadable"
#define PATH_COMMENT "# Path: "
#define CHECKSUM_COMMENT "# Checksum: "
#define CASE_COMMENT "# Case: "

struct GsDraftFile {
  char *path;
  char *lock_path;
  int lock; /* -1 while it is not held */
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
  self->lock = -1;
  return self;
}

GsDraftFile *
gs_draft_file_new (void)
{
  g_autofree char *id = g_uuid_string_random ();
  g_autofree char *name = g_strconcat (id, GS_DOCUMENT_EXTENSION, NULL);

  return new_named (name);
}

static void
unlock (GsDraftFile *self)
{
  if (self->lock >= 0)
    close (g_steal_fd (&self->lock));
}

void
gs_draft_file_free (GsDraftFile *self)
{
  unlock (self);
  g_free (self->path);
  g_free (self->lock_path);
  g_free (self);
}

/* FALSE only if another editor holds it: a file system without locks must not stop drafts. */
static gboolean
lock (GsDraftFile *self)
{
  if (self->lock >= 0)
    return TRUE;
  self->lock = g_open (self->lock_path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  if (self->lock < 0 || flock (self->lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
    return TRUE;
  unlock (self);
  return FALSE;
}

static char *
write_comments (const GsDraftContents *contents)
{
  const GsOrigin *origin = contents->origin;
  GString *comments = g_string_new (NULL);

  if (origin->path != NULL) {
    g_string_append (comments, PATH_COMMENT);
    g_string_append_uri_escaped (comments, origin->path, "/", FALSE);
    g_string_append_c (comments, '\n');
  }
  if (origin->is_own)
    g_string_append_printf (comments, CHECKSUM_COMMENT "%s\n", origin->checksum);
  g_string_append_printf (comments, CASE_COMMENT "%u\n", contents->current);
  return g_string_free (comments, FALSE);
}

gboolean
gs_draft_file_write (GsDraftFile *self, const GsDraftContents *contents, GError **error)
{
  g_autofree char *folder = dup_folder ();
  g_autofree char *comments = write_comments (contents);
  g_autoptr (GBytes) document = gs_document_file_write (contents->document);

  /* If either fails, so does the write, which says why. */
  g_mkdir_with_parents (folder, 0700);
  lock (self);

  g_autoptr (GFile) file = g_file_new_for_path (self->path);
  g_autoptr (GBytes) whole = g_string_free_to_bytes (
      g_string_append_len (g_string_new (comments), g_bytes_get_data (document, NULL),
                           (gssize) g_bytes_get_size (document)));

  return gs_write_file (&(GsDestination){ .file = file, .mode = GS_OUTPUT_REPLACE }, whole, NULL,
                        error);
}

void
gs_draft_file_remove (GsDraftFile *self)
{
  g_unlink (self->path);
  g_unlink (self->lock_path);
  unlock (self);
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

static void
read_comments (const char *text, gsize length, GsDraftContents *contents)
{
  GsLines lines = gs_lines_start (text, length);
  GsOrigin *origin = contents->origin = gs_origin_copy (NULL);
  GsSpan line;

  while (gs_lines_next (&lines, &line) && gs_span_has_prefix (line, "#")) {
    if (origin->path == NULL && gs_span_skip (&line, PATH_COMMENT))
      origin->path = g_uri_unescape_segment (line.start, line.end, NULL);
    else if (origin->checksum == NULL && gs_span_skip (&line, CHECKSUM_COMMENT))
      origin->checksum = g_strndup (line.start, gs_span_length (line));
    else if (gs_span_skip (&line, CASE_COMMENT))
      gs_span_skip_number (&line, &contents->current);
  }
  origin->is_own = origin->path != NULL && origin->checksum != NULL;
  contents->current = MIN (contents->current, contents->document->cases->len - 1);
}

gboolean
gs_draft_file_read (GsDraftFile *self, GsDraftContents *contents, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (self->path);
  /* A document may have outgrown the limit on files, and must be recovered all the same. */
  g_autoptr (GBytes) bytes = gs_read_file (file, G_MAXSSIZE / 4, NULL, error);
  gsize length = 0;
  const char *text = bytes != NULL ? g_bytes_get_data (bytes, &length) : NULL;

  if (bytes != NULL && (contents->document = gs_document_file_read (text, length, error))) {
    read_comments (text, length, contents);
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
