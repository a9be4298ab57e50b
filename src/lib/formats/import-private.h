/* What import-files.c needs of import.c. */
#pragma once

#include "lib/formats/import.h"
#include "lib/formats/lines.h"

/* Adds a document or a text, which may turn out to hold no board. */
gboolean gs_import_add_contents (GsImport *self, GBytes *bytes, const char *source, GError **error);

/* Gridsmith's packs say in a comment, such as "# Gridsmith rules: GroupSize=5", what rules the
 * cases from @first were solved by. */
void gs_import_apply_pack_rules (GsImport *self, guint first, GsSpan text, const char *opener);

/* Both take the GError, and mark it as coming from @source. The second returns FALSE. */
void gs_import_warn (GsImport *self, const char *source, GError *warning);
gboolean gs_import_fail_in (const char *source, GError *refusal, GError **error);
