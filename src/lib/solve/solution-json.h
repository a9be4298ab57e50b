/* A puzzle's own members in what `solve --json` prints. They are only numbers and fixed words, and
 * a heat map may have a million entries, so they are printed as they come instead of being built
 * as a tree. */
#pragma once

#include "lib/solve/solution.h"

#include <stdio.h>

typedef struct GsSolutionJson {
  const char *extras_option; /* asks for the solution's extras; without the dashes */
  const char *extras_help;   /* to be translated */

  /* Prints each member with a comma before it. */
  void (*print_members) (FILE *file, const GsSolution *solution, gboolean with_extras);
} GsSolutionJson;

/* As a string, since a count can be too large for a JSON number; or null. */
static inline void
gs_json_print_count (FILE *file, const mpz_t count, gboolean known)
{
  if (!known) {
    fputs ("null", file);
    return;
  }
  fputc ('"', file);
  mpz_out_str (file, 10, count);
  fputc ('"', file);
}
