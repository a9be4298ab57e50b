#include "lib/formats/member.h"

#include "lib/formats/document-file.h"

#include <string.h>

int
gs_compare_naturally (const char *a, const char *b)
{
  const char *x = a, *y = b;
  int order = 0;

  while (order == 0 && (*x != '\0' || *y != '\0')) {
    if (!g_ascii_isdigit (*x) || !g_ascii_isdigit (*y)) {
      order = (guint8) g_ascii_tolower (*x++) - (guint8) g_ascii_tolower (*y++);
      continue;
    }
    x += strspn (x, "0");
    y += strspn (y, "0");

    gsize x_digits = strspn (x, G_CSET_DIGITS), y_digits = strspn (y, G_CSET_DIGITS);

    order = x_digits != y_digits ? (x_digits > y_digits ? 1 : -1) : memcmp (x, y, x_digits);
    x += x_digits;
    y += y_digits;
  }
  return order != 0 ? order : strcmp (a, b);
}

static const char *
find_extension (const char *name)
{
  const char *dot = strrchr (name, '.');

  return dot != NULL && strchr (dot, '/') == NULL ? dot : name + strlen (name);
}

char *
gs_member_dup_stem (const char *name)
{
  return g_strndup (name, find_extension (name) - name);
}

gboolean
gs_member_has_extension (const char *name, const char *extension)
{
  return g_ascii_strcasecmp (find_extension (name), extension) == 0;
}

static gboolean
has_any_extension (const char *name, const char *const *extensions)
{
  while (*extensions != NULL && !gs_member_has_extension (name, *extensions))
    extensions++;
  return *extensions != NULL;
}

static const char *
find_base (const char *name)
{
  const char *slash = strrchr (name, '/');

  return slash != NULL ? slash + 1 : name;
}

/* Whether the base of @name is @word, a number and @extension, as in "input3.txt" or "input.003".
 */
static gboolean
is_numbered (const char *name, const char *word, const char *extension)
{
  const char *at = find_base (name);

  if (g_ascii_strncasecmp (at, word, strlen (word)) != 0)
    return FALSE;
  at += strlen (word);
  at += *word != '\0' ? strspn (at, "._-") : 0;

  gsize digits = strspn (at, G_CSET_DIGITS);

  return digits > 0 && g_ascii_strcasecmp (at + digits, extension) == 0;
}

static gboolean
is_cms_file (const char *name, const char *word)
{
  return is_numbered (name, word, ".txt") || is_numbered (name, word, "");
}

static gboolean
has_input_extension (const char *name)
{
  return has_any_extension (name, (const char *const[]){ ".in", ".inp", NULL });
}

GsMemberRole
gs_member_role (const char *name)
{
  static const char *const loose[] = {
    GS_DOCUMENT_EXTENSION, ".txt", ".md", ".csv", ".tsv", ".prob", ".zip", NULL
  };

  if (has_input_extension (name) || is_cms_file (name, "input") || is_numbered (name, "", ""))
    return GS_MEMBER_INPUT;
  if (has_any_extension (name, (const char *const[]){ ".out", ".ans", NULL }) ||
      is_cms_file (name, "output") || is_numbered (name, "", ".a"))
    return GS_MEMBER_ANSWER;
  if (g_str_equal (find_base (name), "problem.yaml"))
    return GS_MEMBER_SETTINGS;
  return has_any_extension (name, loose) ? GS_MEMBER_LOOSE : GS_MEMBER_OTHER;
}

static void
add_name (GStrvBuilder *names, const char *start, const char *end, const char *middle,
          const char *rest)
{
  g_autofree char *name = g_strdup_printf ("%.*s%s%s", (int) (end - start), start, middle, rest);

  g_strv_builder_add (names, name);
}

GStrv
gs_member_list_answer_names (const char *name)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  const char *base = find_base (name);
  const char *extension = find_extension (name);

  if (has_input_extension (name)) {
    gboolean capitals = g_ascii_isupper (extension[1]);

    add_name (names, name, extension, capitals ? ".OUT" : ".out", "");
    add_name (names, name, extension, capitals ? ".ANS" : ".ans", "");
  } else if (is_numbered (name, "", "")) {
    add_name (names, name, extension, ".a", "");
  } else if (is_cms_file (name, "input")) {
    const char *number = base + strlen ("input");
    const char *folder = base - MIN (strlen ("input/"), (gsize) (base - name));

    add_name (names, name, base, "output", number);
    /* CMS keeps the two kinds in folders of their own. */
    if (g_str_has_prefix (folder, "input/") && (folder == name || folder[-1] == '/'))
      add_name (names, name, folder, "output/output", number);
  }
  return g_strv_builder_end (names);
}
