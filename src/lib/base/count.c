#include "lib/base/count.h"

#include <string.h>

/* English and Korean agree on it. */
#define GROUP_SEPARATOR ','

char *
gs_count_to_string (const mpz_t count)
{
  return mpz_get_str (g_malloc (mpz_sizeinbase (count, 10) + 2), 10, count);
}

static char *
group_digits (const char *digits)
{
  GString *text = g_string_new (digits);
  gssize first_digit = digits[0] == '-';

  for (gssize at = (gssize) text->len - 3; at > first_digit; at -= 3)
    g_string_insert_c (text, at, GROUP_SEPARATOR);
  return g_string_free (text, FALSE);
}

char *
gs_count_format (const mpz_t count)
{
  g_autofree char *digits = gs_count_to_string (count);

  return group_digits (digits);
}

char *
gs_number_format (guint64 number)
{
  g_autofree char *digits = g_strdup_printf ("%" G_GUINT64_FORMAT, number);

  return group_digits (digits);
}

char *
gs_count_to_short_string (const mpz_t count, guint max_digits)
{
  g_autofree char *digits = gs_count_to_string (count);
  int exponent = (int) strlen (digits) - 1;

  g_assert (max_digits >= 2);
  if (exponent < (int) max_digits)
    return g_steal_pointer (&digits);

  int tenths = (digits[0] - '0') * 10 + (digits[1] - '0') + (digits[2] >= '5');

  if (tenths == 100) {
    tenths = 10;
    exponent++;
  }
  return g_strdup_printf ("%d.%de%d", tenths / 10, tenths % 10, exponent);
}

char *
gs_count_format_short (const mpz_t count, guint max_digits)
{
  g_autofree char *text = gs_count_to_short_string (count, max_digits);

  return strchr (text, 'e') != NULL ? g_steal_pointer (&text) : group_digits (text);
}

gboolean
gs_count_parse (mpz_t count, const char *text)
{
  g_autoptr (GString) digits = g_string_new (NULL);

  for (const char *at = text; *at != '\0'; at++) {
    if (g_ascii_isdigit (*at))
      g_string_append_c (digits, *at);
    else if (*at != GROUP_SEPARATOR || digits->len == 0 || strspn (at + 1, "0123456789") != 3)
      return FALSE;
  }
  return mpz_set_str (count, digits->str, 10) == 0;
}

gboolean
gs_count_step (mpz_t index, long offset, const mpz_t end)
{
  g_auto (GsCount) next = GS_COUNT_INIT (next);

  mpz_set_si (next, offset);
  mpz_add (next, next, index);
  if (mpz_sgn (next) < 0 || mpz_cmp (next, end) >= 0)
    return FALSE;
  mpz_swap (index, next);
  return TRUE;
}
