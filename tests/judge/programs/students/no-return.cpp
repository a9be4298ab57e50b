#include <bits/stdc++.h>
using namespace std;
int n, m, g[8][8], best = 99, dr[] = { -1, 0, 1, 0 }, dc[] = { 0, 1, 0, -1 },
                   w[] = { 0, 1, 5, 3, 7, 15 };
vector<pair<int, int>> c;
int
go (int k, unsigned long long seen)
{
  if (k == (int) c.size ()) {
    int b = 0;
    for (int i = 0; i < n; i++)
      for (int j = 0; j < m; j++)
        if (!g[i][j] && !(seen >> (i * 8 + j) & 1))
          b++;
    best = min (best, b);
    return 0;
  }
  auto [y, x] = c[k];
  for (int t = 0; t < 4; t++) {
    auto s = seen;
    for (int b = 0; b < 4; b++)
      if (w[g[y][x]] >> b & 1) {
        int d = (b + t) % 4;
        for (int r = y, q = x; r >= 0 && q >= 0 && r < n && q < m && g[r][q] != 6;
             r += dr[d], q += dc[d])
          s |= 1ULL << (r * 8 + q);
      }
    go (k + 1, s);
  }
}
int
main ()
{
  cin >> n >> m;
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++) {
      cin >> g[i][j];
      if (g[i][j] % 6)
        c.push_back ({ i, j });
    }
  go (0, 0);
  cout << best << "\n";
}
