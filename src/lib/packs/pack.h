/* Test packs: a document's cases with their answers, in the shapes that judges import. */
#pragma once

#include "lib/formats/output.h"
#include "lib/packs/job.h"

typedef enum {
  GS_PACK_ZIP,  /* QingdaoU, HUSTOJ and Hydro */
  GS_PACK_DMOJ, /* a folder */
  GS_PACK_ICPC, /* a Kattis problem package: a folder, or a zip of it */
  GS_PACK_CPH,  /* JSON for the CPH editor extension */
  GS_N_PACK_FORMATS,
} GsPackFormat;

/* A PNG of a solved board, or NULL with an error. */
typedef GBytes *(*GsIllustrateFunc) (const GsSolution *solution, GError **error);

typedef struct {
  GsPackFormat format;
  const GsDestination *destination;
  GsIllustrateFunc illustrate; /* optional, for formats that hold a picture of each case */
} GsPackRequest;

gboolean gs_pack_format_from_id (const char *id, GsPackFormat *format);

/* A name for the file or folder that the format accepts, as close to @stem as it can be. */
char *gs_pack_suggest_name (const GsDocument *document, GsPackFormat format, const char *stem);

/* Adds to the job's warnings, and fails if the document cannot be packed in @format. It solves
 * nothing, so it can be asked before the user decides. */
gboolean gs_pack_check (GsExportJob *job, GsPackFormat format, GError **error);

/* What the pack will hold, without solving: a line for each file, with the case that it is for. */
char *gs_pack_outline (const GsDocument *document, GsPackFormat format);

/* Checks, solves every case and writes the pack. On any failure, nothing is written. */
gboolean gs_pack_write (GsExportJob *job, const GsPackRequest *request, GError **error);
