/* A problem's statement, in a chosen language, as HTML or LaTeX.
 *
 * Its words come from the puzzle's templates and from the table of languages, never from gettext,
 * so any language can be had in any locale.
 *
 * A template has three parts, each under a "# Heading": the problem, the input and the output. The
 * first heading is the title of a document that has none. Empty lines separate paragraphs, lines
 * that start with "- " make a list, and text may be *emphasised*, `code` or $mathematics$. */
#pragma once

#include "lib/model/document.h"

typedef struct {
  const char *id;   /* the ISO 639 code */
  const char *name; /* in the language itself */
  const char *sample_input;
  const char *sample_output;
} GsStatementLanguage;

/* English, then the others, then one whose id is NULL. */
const GsStatementLanguage *gs_statement_languages (void);

/* NULL if there is none. */
const GsStatementLanguage *gs_statement_language_find (const char *id);

/* The interface's. */
const GsStatementLanguage *gs_statement_language_get_default (void);

typedef enum {
  GS_STATEMENT_PROBLEM,
  GS_STATEMENT_INPUT,
  GS_STATEMENT_OUTPUT,
  GS_N_STATEMENT_PARTS,
} GsStatementPart;

typedef struct {
  const GsStatementLanguage *language;
  char *title;  /* on one line, and never empty */
  char *credit; /* the author and the licence on one line; may be empty */
  char *headings[GS_N_STATEMENT_PARTS];
  char *texts[GS_N_STATEMENT_PARTS]; /* as in the template */
} GsStatement;

/* For a document as in problem.h. A NULL @language is the interface's. */
GsStatement *gs_statement_new (const GsDocument *document, const GsStatementLanguage *language);
void gs_statement_free (GsStatement *self);

/* Paragraphs, without the heading. The problem's part ends with the credit. */
char *gs_statement_part_to_html (const GsStatement *self, GsStatementPart part);

/* A whole page. @samples holds strings: each sample's input, and then its output. */
char *gs_statement_to_html (const GsStatement *self, const GPtrArray *samples);

/* For the Kattis format, which adds the samples itself. A title that its fonts cannot show gives
 * way to the template's. */
char *gs_statement_to_latex (const GsStatement *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsStatement, gs_statement_free)
