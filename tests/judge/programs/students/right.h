/* A right Surveillance solution, for programs whose fault lies elsewhere. */
#include <stdio.h>

static int n, m, cells[64], watchers[64], cameras[64], n_cameras;

static void
read_board (void)
{
  scanf ("%d %d", &n, &m);
  for (int i = 0; i < n * m; i++) {
    scanf ("%d", &cells[i]);
    if (cells[i] % 6 != 0)
      cameras[n_cameras++] = i;
  }
}

static void
watch (int camera, int turn, int change)
{
  static const int down[] = { -1, 0, 1, 0 }, right[] = { 0, 1, 0, -1 },
                   rays[] = { 0, 1, 5, 3, 7, 15 };

  for (int ray = 0; ray < 4; ray++) {
    int way = (ray + turn) % 4, r = camera / m, c = camera % m;

    for (; rays[cells[camera]] >> ray & 1 && r >= 0 && c >= 0 && r < n && c < m &&
           cells[r * m + c] != 6;
         r += down[way], c += right[way])
      watchers[r * m + c] += change;
  }
}

static int
search (int depth)
{
  int best = depth < n_cameras ? n * m : 0;

  for (int i = 0; depth == n_cameras && i < n * m; i++)
    best += !cells[i] && !watchers[i];
  for (int turn = 0; depth < n_cameras && turn < 4; turn++) {
    watch (cameras[depth], turn, 1);

    int blind = search (depth + 1);

    best = blind < best ? blind : best;
    watch (cameras[depth], turn, -1);
  }
  return best;
}

static int
solve (void)
{
  read_board ();
  return search (0);
}
