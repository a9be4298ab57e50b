// Greedy by the length of the rays, whatever other cameras see, going column by column.
#include <algorithm>
#include <cstdio>
int n, m, a[8][8], seen[8][8], dy[] = { 1, -1, 0, 0 }, dx[] = { 0, 0, 1, -1 };

int
walk (int y, int x, int d, bool mark)
{
  int length = 0;
  for (y += dy[d], x += dx[d]; y >= 0 && x >= 0 && y < n && x < m && a[y][x] != 6;
       y += dy[d], x += dx[d]) {
    length++;
    seen[y][x] |= mark;
  }
  return length;
}

int
main ()
{
  scanf ("%d %d", &n, &m);
  for (int i = 0; i < n * m; i++)
    scanf ("%d", &a[i / m][i % m]);
  for (int x = 0; x < m; x++)
    for (int y = 0; y < n; y++) {
      int l[4], type = a[y][x];
      for (int d = 0; d < 4; d++)
        l[d] = walk (y, x, d, false);
      for (int d = 0; d < 4; d++)
        walk (y, x, d,
              (type == 1 && d == std::max_element (l, l + 4) - l) ||
                  (type == 2 && d / 2 == (l[2] + l[3] >= l[0] + l[1])) ||
                  (type == 3 && d % 2 == (l[d | 1] > l[d & 2])) ||
                  (type == 4 && d != std::min_element (l, l + 4) - l) || type == 5);
    }
  int blind = 0;
  for (int i = 0; i < n * m; i++)
    blind += !a[i / m][i % m] && !seen[i / m][i % m];
  printf ("%d\n", blind);
}
