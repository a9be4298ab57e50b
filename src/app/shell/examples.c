#include "app/shell/examples.h"

#include "app/widgets/helpers.h"
#include "lib/formats/document-file.h"

static const char *const names[] = {
  "meet-the-cameras", "tricky-offices", "floor-plan", "meet-the-groups", "lecture-halls",
};

static void
translate (char **text)
{
  if (**text != '\0')
    gs_set_text (text, g_dpgettext2 (NULL, "example", *text));
}

GsDocument *
gs_example_load (guint index)
{
  if (index >= G_N_ELEMENTS (names))
    return NULL;

  g_autofree char *path =
      g_strconcat (GS_RESOURCE_PATH "examples/", names[index], GS_DOCUMENT_EXTENSION, NULL);
  g_autoptr (GBytes) file = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  GsDocument *document =
      gs_document_file_read (g_bytes_get_data (file, NULL), g_bytes_get_size (file), NULL);

  translate (&document->title);
  for (guint i = 0; i < document->cases->len; i++) {
    translate (&gs_document_get_case (document, i)->name);
    translate (&gs_document_get_case (document, i)->note);
  }
  return document;
}
