#include "right.h"
int
main ()
{
  freopen ("output.txt", "w", stdout);
  printf ("%d\n", solve ());
}
