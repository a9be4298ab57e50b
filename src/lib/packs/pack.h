/* Test packs: a document's cases with their answers, in the shapes that judges import. */
#pragma once

#include "lib/packs/format.h"

/* In the order to offer them in, and then NULL. */
const GsPackFormat *const *gs_pack_formats (void);

/* NULL if there is none. */
const GsPackFormat *gs_pack_format_find (const char *id);

/* A name for the file or folder that the format accepts, as close to @stem as it can be. */
char *gs_pack_suggest_name (const GsDocument *document, const GsPackFormat *format,
                            const char *stem);

/* Adds to the job's warnings, and fails if the document cannot be packed as asked. It solves
 * nothing and needs no destination, so it can be asked before the user decides. */
gboolean gs_pack_check (GsExportJob *job, const GsPackRequest *request, GError **error);

/* What a pack that has passed its check will hold, in lines of text. It solves nothing. */
char *gs_pack_outline (const GsDocument *document, const GsPackRequest *request);

/* Checks, solves every case and writes the pack. On any failure, nothing is written. */
gboolean gs_pack_write (GsExportJob *job, const GsPackRequest *request, GError **error);
