#include "draw/page/phrases.h"

#include <glib.h>

#define DIGITS "0123456789"

static void
encode_sentence (GString *code, json_t *phrases, const char *sentence)
{
  g_autoptr (GString) phrase = g_string_new (NULL);
  g_autoptr (GString) numbers = g_string_new (NULL);

  for (const char *at = sentence; *at != '\0';) {
    int n_digits = (int) strspn (at, DIGITS);

    if (n_digits > 0)
      g_string_append_printf (numbers, ",%.*s", n_digits, at);
    g_string_append_len (phrase, n_digits > 0 ? "0" : at, 1);
    at += MAX (n_digits, 1);
  }
  if (json_object_get (phrases, phrase->str) == NULL)
    json_object_set_new (phrases, phrase->str, json_integer ((int) json_object_size (phrases)));
  g_string_append_printf (code, "%d%s",
                          (int) json_integer_value (json_object_get (phrases, phrase->str)),
                          numbers->str);
}

json_t *
gs_phrases_encode (json_t *phrases, const char *text)
{
  g_auto (GStrv) sentences = g_strsplit (text, ". ", -1);
  g_autoptr (GString) code = g_string_new (NULL);

  for (guint i = 0; sentences[i] != NULL; i++) {
    if (i > 0)
      g_string_append_c (code, ';');
    encode_sentence (code, phrases, sentences[i]);
  }
  return json_string (code->str);
}
