#include "draw/booklet/paper.h"

#include "lib/platform/region.h"

const GsPaper *
gs_papers (void)
{
  /* The B sizes are the JIS ones, which schools in Korea and Japan use. */
  static const GsPaper papers[] = {
    { "a4", "A4", "iso_a4", 595.28, 841.89 },
    { "a5", "A5", "iso_a5", 419.53, 595.28 },
    { "b4", "B4", "jis_b4", 728.5, 1031.81 },
    { "b5", "B5", "jis_b5", 515.91, 728.5 },
    { "letter", "US Letter", "na_letter", 612, 792 },
    { "legal", "US Legal", "na_legal", 612, 1008 },
    { 0 },
  };

  return papers;
}

const GsPaper *
gs_paper_find (const char *id)
{
  for (const GsPaper *paper = gs_papers (); paper->id != NULL; paper++) {
    if (g_ascii_strcasecmp (id, paper->id) == 0)
      return paper;
  }
  return NULL;
}

const GsPaper *
gs_paper_get_default (void)
{
  return gs_paper_find (gs_region_uses_letter_paper () ? "letter" : "a4");
}
