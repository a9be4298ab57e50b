/* Keeping a document small enough to save and open again. GsEditor checks every edit, so no way of
 * growing gets round the limit. */
#pragma once

#include "lib/model/document.h"

/* Bytes that its file takes at most, whatever its cells, rules and marks, and however it is turned.
 */
gsize gs_case_measure (const GsCase *self);
gsize gs_document_measure (const GsDocument *self);

/* Refuses to let that grow by @extra if the file could then be too large. */
gboolean gs_document_check_room (const GsDocument *self, gsize extra, GError **error);
