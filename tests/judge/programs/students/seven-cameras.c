/* Has room for only seven cameras. */
#include "right.h"
int
main ()
{
  read_board ();
  if (n_cameras > 7)
    n_cameras = 7;
  printf ("%d\n", search (0));
}
