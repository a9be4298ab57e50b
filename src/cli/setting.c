#include "cli/setting.h"

#include "lib/setter/setter.h"

#include <glib/gi18n.h>

gboolean
gs_cli_parse_kind (const char *text, GsKind *kind, GError **error)
{
  if (text != NULL && gs_kind_from_id (text, kind))
    return TRUE;
  gs_cli_usage_error (error, _ ("Give --kind surveillance or --kind princesses"));
  return FALSE;
}

gboolean
gs_cli_parse_seed (const char *text, guint32 *seed, GError **error)
{
  guint64 number = gs_new_seed ();

  if (!gs_cli_parse_number ("--seed", text, 0, G_MAXUINT64, &number, error))
    return FALSE;
  *seed = (guint32) (number ^ number >> 32);
  return TRUE;
}
