/* Users' text, made to stay text in other languages. */
#pragma once

#include <glib.h>

/* With each run of spaces, line breaks and control characters as one space, and none at the ends.
 */
char *gs_text_to_one_line (const char *text);

/* A double-quoted scalar. */
char *gs_quote_for_yaml (const char *text);

/* For the content of an element, also where a judge looks for [codes] of its own in it. */
char *gs_escape_for_html (const char *text);

/* Whether the fonts of a Kattis statement have all of @text. They drop what they lack. */
gboolean gs_latex_can_show (const char *text);

/* For running text on one line. */
char *gs_escape_for_latex (const char *text);
