/* A student's Seven Princesses solution. Its argument names a bug to have. It shares no code with
 * the models of those bugs. */
#include <stdio.h>
#include <string.h>

enum {
  SIDE = 5,
  SEATS = 25,
  GROUP = 7,
  LEAST_S = 4,
  TABLE = 1 << 16
};

static const char *bug = "none";
static unsigned s_seats, table[TABLE];
static int wraps, only_walks, repeats, least_s, answer;
static unsigned skipped;

static int
has (const char *name)
{
  return strcmp (bug, name) == 0;
}

static unsigned
neighbours (unsigned seats)
{
  const unsigned first_column = wraps ? 0 : 0x108421;

  return (seats << SIDE | seats >> SIDE | (seats << 1 & ~first_column) |
          (seats & ~first_column) >> 1) &
         ((1U << SEATS) - 1);
}

static int
is_new (unsigned seats)
{
  unsigned slot = seats * 2654435761U >> 16;

  while (table[slot] != 0 && table[slot] != seats)
    slot = (slot + 1) % TABLE;
  if (table[slot] == seats)
    return 0;
  table[slot] = seats;
  return 1;
}

static void
grow (unsigned seats, unsigned last, int size)
{
  if (size == GROUP) {
    answer += (repeats || is_new (seats)) && seats != skipped &&
              __builtin_popcount (seats & s_seats) >= least_s;
  } else if (only_walks || is_new (seats)) {
    for (unsigned next = neighbours (only_walks ? last : seats) & ~seats; next != 0;
         next &= next - 1)
      grow (seats | (next & -next), next & -next, size + 1);
  }
}

int
main (int argc, char **argv)
{
  const unsigned first_seven = (1U << GROUP) - 1;
  char seat;

  bug = argc > 1 ? argv[1] : bug;
  wraps = has ("row-wrap");
  repeats = has ("paths-repeated");
  only_walks = repeats || has ("paths-only");
  least_s = LEAST_S + has ("case-count"); /* a second bug */
  if (has ("case-count") && getchar () != '1')
    return 0;
  if (has ("last-combination") || has ("first-combination"))
    skipped = first_seven << (has ("last-combination") ? SEATS - GROUP : 0);

  for (int i = 0; i < SEATS && scanf (" %c", &seat) == 1; i++)
    s_seats |= (unsigned) (seat == 'S') << i;
  for (int i = 0; i < SEATS; i++)
    grow (1U << i, 1U << i, 1);
  printf ("%d\n", answer);
  return 0;
}
