/* Finds the boards in a table, as a spreadsheet saves or copies one. docs/formats.md has the rules.
 *
 * sheet.c splits the text into fields, labels.c says what each record could be, reader.c and
 * unsized.c find the block of each board, and block.c reads it. */
#pragma once

#include "lib/formats/text/findings.h"

/* @is_named is for a file whose name says that it is a table. If @text is not one after all, this
 * returns NULL and sets no error. It may then set @objection, to why it cannot be read as one. */
GsFindings *gs_table_read (GsSpan text, gboolean is_named, GError **objection, GError **error);
