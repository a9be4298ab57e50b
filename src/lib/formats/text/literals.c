/* This does not parse any language, nor track which quotes open a string, since prose is full of
 * stray ones. It rewrites only what stands between rows: escapes, and the joints between two
 * pieces of a literal. The code around a literal is left for the lexer to step over. */
#include "lib/formats/text/unwrap.h"

#define MAX_JOINT_LENGTH 200

/* Put after a literal of several rows, so that the next one is not taken for more of them. */
#define DIVIDER "\v~~~"

typedef struct {
  GsSpan rest;
  GString *out;
  gsize piece_start;   /* in out: where the text after the last quote begins */
  guint escaped_lines; /* in the literal so far */
  guint owed_newlines; /* of the input, held back until the row that spans them is complete */
} Unwrapper;

/* What stands between a quote and the next. */
typedef struct {
  const char *end;
  guint newlines;
  gboolean comma;
  gboolean bracket;
} Joint;

static void
break_line (Unwrapper *self, char kind)
{
  if (kind == '\n' || self->owed_newlines == 0)
    g_string_append_c (self->out, kind);
  for (; self->owed_newlines > 0; self->owed_newlines--)
    g_string_append_c (self->out, '\n');
}

static gboolean
unwrap_escape (Unwrapper *self)
{
  GsSpan *rest = &self->rest;

  if (gs_span_skip (rest, "\\r\\n") || gs_span_skip (rest, "\\n") || gs_span_skip (rest, "\\r")) {
    break_line (self, GS_SOFT_BREAK);
    self->escaped_lines++;
  } else if (gs_span_skip (rest, "\\t")) {
    g_string_append_c (self->out, '\t');
  } else if (gs_span_skip (rest, "\\\n") || gs_span_skip (rest, "\\\r\n")) {
    break_line (self, '\n');
  } else if (gs_span_length (*rest) > 1 && strchr ("#*._", rest->start[1]) != NULL) {
    rest->start++; /* as Markdown needs at the start of a line */
  } else {
    return FALSE;
  }
  return TRUE;
}

static gboolean
find_joint (GsSpan rest, Joint *joint)
{
  char quote = *rest.start++;

  rest.end = rest.start + MIN (gs_span_length (rest), MAX_JOINT_LENGTH);
  for (const char *at = rest.start; at < rest.end; at++) {
    if (*at == quote) {
      joint->end = at + 1;
      return TRUE;
    }
    if (strchr (" \t\r\n+\\,;[]{}", *at) == NULL)
      return FALSE;
    joint->newlines += *at == '\n';
    joint->comma |= *at == ',' || *at == ';';
    joint->bracket |= strchr ("[]{}", *at) != NULL;
  }
  return FALSE;
}

static void
end_literal (Unwrapper *self, gboolean divide)
{
  if (divide || self->escaped_lines > (gs_text_is_at_line_start (self->out) ? 1U : 0U))
    g_string_append (self->out, DIVIDER);
  self->escaped_lines = 0;
}

/* "0 1 " + "0\n" is one row. Without any escape or space, though, a piece a line means a row a
 * line. */
static gboolean
continues_row (const Unwrapper *self, const Joint *joint)
{
  GsSpan next = { joint->end, self->rest.end };

  return joint->newlines == 0 || self->escaped_lines > 0 || gs_span_has_prefix (next, "\\") ||
         gs_span_has_prefix (next, " ") ||
         (self->out->len > 0 && self->out->str[self->out->len - 1] == ' ');
}

static void
unwrap_joint (Unwrapper *self, const Joint *joint)
{
  gsize length = self->out->len - self->piece_start;
  gboolean is_cell =
      length <= 1 || (length == 2 && g_ascii_isdigit (self->out->str[self->piece_start]));

  if (!joint->comma && !joint->bracket && continues_row (self, joint)) {
    self->owed_newlines += joint->newlines;
    if (joint->newlines > 0 && gs_text_is_at_line_start (self->out)) {
      self->owed_newlines--;
      break_line (self, '\n');
    }
  } else if (is_cell && self->escaped_lines == 0 && !joint->bracket && joint->newlines == 0) {
    g_string_append_c (self->out, ',');
  } else {
    end_literal (self, joint->bracket && !is_cell);
    self->owed_newlines += joint->newlines;
    break_line (self, GS_SOFT_BREAK);
    g_string_append_c (self->out, '"');
  }
}

static gboolean
unwrap_quote (Unwrapper *self)
{
  Joint joint = { 0 };

  if (gs_span_skip (&self->rest, "\"\"\"") || gs_span_skip (&self->rest, "'''")) {
    g_string_append (self->out, "```");
    self->escaped_lines = 0;
  } else if (find_joint (self->rest, &joint)) {
    unwrap_joint (self, &joint);
    self->rest.start = joint.end;
  } else {
    end_literal (self, FALSE);
    g_string_append_c (self->out, *self->rest.start++);
  }
  self->piece_start = self->out->len;
  return TRUE;
}

/* "], [" between two rows of an array. */
static gboolean
unwrap_bracket (Unwrapper *self)
{
  GsSpan after = { self->rest.start + 1, self->rest.end };

  if (!gs_span_skip (&after, ","))
    return FALSE;
  gs_span_skip (&after, " ");
  if (!gs_span_has_prefix (after, "[") && !gs_span_has_prefix (after, "{"))
    return FALSE;
  g_string_append_c (self->out, ']');
  break_line (self, GS_SOFT_BREAK);
  self->rest = after;
  return TRUE;
}

static gboolean
unwrap_next (Unwrapper *self)
{
  switch (*self->rest.start) {
  case '\\':
    return unwrap_escape (self);
  case '"':
  case '\'':
    return unwrap_quote (self);
  case ']':
  case '}':
    return unwrap_bracket (self);
  case '\n':
    self->rest.start++;
    break_line (self, '\n');
    self->escaped_lines = 0;
    return TRUE;
  default:
    return FALSE;
  }
}

GString *
gs_text_unwrap_literals (GsSpan text)
{
  if (!gs_span_contains_any (text, "\\\"']}"))
    return NULL;

  Unwrapper self = { .rest = text, .out = g_string_sized_new (gs_span_length (text)) };

  while (!gs_span_is_empty (self.rest)) {
    if (!unwrap_next (&self))
      g_string_append_c (self.out, *self.rest.start++);
  }
  return self.out;
}
