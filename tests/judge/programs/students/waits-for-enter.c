#include "right.h"
int
main ()
{
  printf ("%d\n", solve ());
  while (getchar () != 10)
    ;
  while (getchar () != 10)
    ;
}
