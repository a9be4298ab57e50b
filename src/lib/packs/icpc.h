/* The Kattis problem package, in its legacy version. Private to this folder. */
#pragma once

#include "lib/packs/pack.h"

/* What differs between the puzzles; the rest is in templates/, in a folder for each. */
typedef struct {
  /* Fails with the reason if the bundled solution would take too long on @board. */
  gboolean (*check_solvable) (const GsBoard *board, GsRules rules, GError **error);

  /* Sets the puzzle's own placeholders, from static names to owned values. */
  void (*fill_in) (const GsDocument *document, GHashTable *values);
} GsIcpcPuzzle;

extern const GsIcpcPuzzle gs_surveillance_icpc;
extern const GsIcpcPuzzle gs_princesses_icpc;

/* The inner steps that a bundled solution takes in a second or two. */
#define GS_ICPC_MAX_STEPS 4e8

void gs_icpc_set_number (GHashTable *values, const char *name, guint number);

char *gs_icpc_make_name (const GsDocument *document, const char *text);
gboolean gs_icpc_check (GsExportJob *job, GError **error);
void gs_icpc_outline (const GsDocument *document, GString *outline);
gboolean gs_icpc_write (GsExportJob *job, const GsPackRequest *request, GError **error);
