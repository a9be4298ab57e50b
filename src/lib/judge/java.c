#include "lib/judge/java.h"

/* Comments and literals are matched only so that nothing inside them is. */
static const char token_pattern[] =
    "  //[^\\n]*+ | /\\*.*?\\*/ | \"\"\".*?\"\"\""
    "| \"(?:[^\"\\\\\\n]++|\\\\.)*+\" | '(?:[^'\\\\\\n]++|\\\\.)*+'"
    "| \\bpackage\\s+ (?<package>[\\w$.]+)"
    "| (?<![.\\w$]) (?:class|interface|enum|record)\\s+ (?<class>[\\w$]+)"
    "| (?<word> \\bpublic\\b | [{}] )"
    "| (?<main> \\bvoid\\s+main\\s*\\( (?= \\s*\\) | [^),]*String[^),]*\\) ) )";

typedef struct {
  char *package;
  gboolean is_public; /* the declaration being read */
  char *class_name;   /* of the declaration being read, until its brace opens */
  GPtrArray *scopes;  /* for each open brace, the binary name of the class that it lies in */
  char *public_class;
  char *main_class;
} Reader;

static char *
fetch (const GMatchInfo *match, const char *group)
{
  g_autofree char *text = g_match_info_fetch_named (match, group);

  return text != NULL && text[0] != '\0' ? g_steal_pointer (&text) : NULL;
}

static const char *
current_class (const Reader *self)
{
  return self->scopes->len > 0 ? self->scopes->pdata[self->scopes->len - 1] : NULL;
}

static void
open_scope (Reader *self)
{
  const char *outer = current_class (self);
  g_autofree char *name = g_steal_pointer (&self->class_name);

  if (self->scopes->len == 0 && name != NULL && self->is_public && self->public_class == NULL)
    self->public_class = g_strdup (name);
  g_ptr_array_add (self->scopes, outer != NULL && name != NULL
                                     ? g_strconcat (outer, "$", name, NULL)
                                     : g_strdup (name != NULL ? name : outer));
}

static void
read_word (Reader *self, const char *word)
{
  if (word[0] == '{') {
    open_scope (self);
  } else if (word[0] == '}') {
    g_ptr_array_set_size (self->scopes, (int) MAX (self->scopes->len, 1) - 1);
    self->is_public = FALSE;
  } else {
    self->is_public = TRUE;
  }
}

/* Of several, the one that a judge would start: Main, or else the public class. */
static void
read_main (Reader *self)
{
  const char *name = current_class (self) != NULL ? current_class (self) : "Main";

  if (self->main_class == NULL || g_str_equal (name, "Main") ||
      (g_strcmp0 (name, self->public_class) == 0 && !g_str_equal (self->main_class, "Main"))) {
    g_free (self->main_class);
    self->main_class = g_strdup (name);
  }
}

static void
read_token (Reader *self, const GMatchInfo *match)
{
  g_autofree char *package = fetch (match, "package");
  g_autofree char *class_name = fetch (match, "class");
  g_autofree char *word = fetch (match, "word");
  g_autofree char *main_method = fetch (match, "main");

  if (package != NULL && self->package == NULL)
    self->package = g_steal_pointer (&package);
  else if (class_name != NULL && self->class_name == NULL)
    self->class_name = g_steal_pointer (&class_name);
  else if (word != NULL)
    read_word (self, word);
  else if (main_method != NULL)
    read_main (self);
}

GsJavaOutline
gs_java_outline (const char *source)
{
  g_autoptr (GRegex) tokens =
      g_regex_new (token_pattern, G_REGEX_EXTENDED | G_REGEX_DOTALL, 0, NULL);
  g_autoptr (GPtrArray) scopes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GMatchInfo) match = NULL;
  Reader reader = { .scopes = scopes };
  GsJavaOutline outline = { 0 };

  for (g_regex_match (tokens, source, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    read_token (&reader, match);

  outline.file_name =
      g_strconcat (reader.public_class != NULL ? reader.public_class : "Main", ".java", NULL);
  if (reader.main_class != NULL && reader.package != NULL)
    outline.main_class = g_strconcat (reader.package, ".", reader.main_class, NULL);
  else
    outline.main_class = g_strdup (reader.main_class);

  g_free (reader.package);
  g_free (reader.class_name);
  g_free (reader.public_class);
  g_free (reader.main_class);
  return outline;
}

void
gs_java_outline_clear (GsJavaOutline *self)
{
  g_clear_pointer (&self->file_name, g_free);
  g_clear_pointer (&self->main_class, g_free);
}
