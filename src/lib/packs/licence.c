#include "lib/packs/licence.h"

#include <glib.h>

enum {
  BY = 1 << 0,
  SHARE_ALIKE = 1 << 1,
  ZERO = 1 << 2,
  DOMAIN_WORD = 1 << 3,
  EDUCATIONAL = 1 << 4,
  PERMISSION = 1 << 5,
  OTHER = 1 << 6, /* such as "NC" */
};

static guint
classify_word (const char *word)
{
  static const struct {
    const char *pattern;
    guint meaning;
  } words[] = {
    { "^(by|ccby|attribution|저작자표시)$", BY },
    { "^(sa|sharealike|share|alike|동일조건변경허락)$", SHARE_ALIKE },
    { "^zero$", ZERO },
    { "^(domain|publicdomain)$", DOMAIN_WORD },
    { "^educational$", EDUCATIONAL },
    { "^permission$", PERMISSION },
    { "^(cc|creative|commons|public|licen[cs]es?|v|version|or|later|international|국제|universal|"
      "dedication|mark|deed|used|with|https?|www|creativecommons|org)$",
      0 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (words); i++) {
    if (g_regex_match_simple (words[i].pattern, word, 0, 0))
      return words[i].meaning;
  }
  return OTHER;
}

const char *
gs_licence_identify (const char *text)
{
  static const struct {
    guint words;
    double first_version;
    const char *name;
  } licences[] = {
    { DOMAIN_WORD, 0, GS_LICENCE_PUBLIC_DOMAIN },
    { ZERO, 1, "cc0" },
    { ZERO | DOMAIN_WORD, 1, "cc0" },
    { BY, 4, "cc by" },
    { BY | SHARE_ALIKE, 4, "cc by-sa" },
    { EDUCATIONAL, 0, "educational" },
    { PERMISSION, 0, "permission" },
  };
  g_autofree char *lower = g_ascii_strdown (text, -1);
  g_autoptr (GRegex) token = g_regex_new ("cc[- ]?0|[0-9]+(\\.[0-9]+)?|\\pL+", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  double version = G_MAXDOUBLE;
  guint words = 0;

  for (g_regex_match (token, lower, 0, &match); g_match_info_matches (match) && !(words & OTHER);
       g_match_info_next (match, NULL)) {
    g_autofree char *word = g_match_info_fetch (match, 0);

    if (g_ascii_isdigit (word[0]))
      version = MIN (version, g_ascii_strtod (word, NULL));
    else
      words |= g_str_has_suffix (word, "0") ? ZERO : classify_word (word);
  }
  for (guint i = 0; i < G_N_ELEMENTS (licences); i++) {
    if (words == licences[i].words && version >= licences[i].first_version)
      return licences[i].name;
  }
  return GS_LICENCE_UNKNOWN;
}
