/* What a pack format is. Each is defined beside the code that writes it, and used through pack.h.
 */
#pragma once

#include "lib/formats/output.h"
#include "lib/packs/job.h"
#include "lib/packs/statement.h"

typedef struct GsPackFormat GsPackFormat;

/* A PNG of a solved board, or NULL with an error. */
typedef GBytes *(*GsIllustrateFunc) (const GsSolution *solution, GError **error);

typedef struct {
  const GsPackFormat *format;
  const GsDestination *destination;
  const GsStatementLanguage *language; /* NULL for the interface's, where there is a choice */
  GsIllustrateFunc illustrate;         /* optional, for formats that hold a picture of each case */
} GsPackRequest;

struct GsPackFormat {
  const char *id;
  const char *name;        /* to be translated */
  const char *description; /* to be translated */
  const char *extension;   /* with its dot; NULL for a folder */
  gboolean has_statement;  /* and so a title, an author and a licence */
  gboolean has_languages;  /* the statement can be in any language, not only English */

  /* The rest is for pack.c. Where a judge takes the problem's code from the name of the file or
   * folder, that name without the extension must match a pattern. */
  const char *name_pattern;
  const char *name_rule; /* to be translated: the pattern in words */

  gboolean (*check) (GsExportJob *job, const GsPackRequest *request, GError **error); /* optional */
  void (*outline) (const GsDocument *document, const GsPackRequest *request, GString *outline);
  gboolean (*write) (GsExportJob *job, const GsPackRequest *request, GError **error);
};

extern const GsPackFormat gs_zip_format;
extern const GsPackFormat gs_dmoj_format;
extern const GsPackFormat gs_cph_format;
extern const GsPackFormat gs_fps_format;
extern const GsPackFormat gs_icpc_format;
extern const GsPackFormat gs_domjudge_format;

/* The name of the request's file or folder, without the format's extension. */
char *gs_pack_request_dup_name (const GsPackRequest *self);

/* Hydro cancels a submission whose time limits add up to more than 60 s, and doubles them for
 * Java. Its limit is 1 s unless the pack sets one. */
#define GS_HYDRO_TOTAL_SECONDS 30

/* Warns if Hydro would refuse the job's cases, or Java programs on them, at 1 s each. */
void gs_warn_about_hydro (GsExportJob *job);
