/* Right, but with eight cameras it fills a table of 300 MB. */
#include "right.h"
static volatile char table[300 << 20];
int
main ()
{
  read_board ();
  for (int i = 0; n_cameras == 8 && i < 300 << 20; i += 4096)
    table[i] = 1;
  printf (" %d\n", search (0));
}
