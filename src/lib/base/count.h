/* Counts outgrow 64 bits, so they are GMP integers. */
#pragma once

#include <glib.h>
#include <gmp.h>

/* Lets a local be declared `g_auto (GsCount) total = GS_COUNT_INIT (total);`. */
typedef mpz_t GsCount;
#define GS_COUNT_INIT(name)                                                                        \
  {                                                                                                \
    (mpz_init (name), *(name))                                                                     \
  }

static inline void
gs_count_clear (GsCount *count)
{
  mpz_clear (*count);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GsCount, gs_count_clear)

/* Plain decimal digits, for programs. */
char *gs_count_to_string (const mpz_t count);

/* Digits in groups of three, for people: "3,546". */
char *gs_count_format (const mpz_t count);
char *gs_number_format (guint64 number);

/* As the two above, for where there is little room: past @max_digits, rounded like 1.2e39. */
char *gs_count_to_short_string (const mpz_t count, guint max_digits);
char *gs_count_format_short (const mpz_t count, guint max_digits);

/* Reads a whole number that is not negative, with or without separators between its groups. */
gboolean gs_count_parse (mpz_t count, const char *text);

/* Adds @offset to @index and returns TRUE, unless that would leave the range from 0 up to @end. */
gboolean gs_count_step (mpz_t index, long offset, const mpz_t end);
