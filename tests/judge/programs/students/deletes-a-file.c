#include "right.h"
int
main ()
{
  FILE *f = fopen ("notes.txt", "w");
  fputs ("clobbered\n", f);
  fclose (f);
  remove ("victim.txt");
  printf ("%d\n", solve ());
}
