#include "right.h"
int
main ()
{
  int best = solve ();
  FILE *f = fopen ("debug.log", "a");
  for (int i = 0; i < 20000; i++)
    fprintf (f, "dfs depth %d best %d\n", i, best);
  fclose (f);
  printf ("%d\n", best);
}
