// Right, but copies the whole map at every step, so it is too slow with eight cameras.
#include <iostream>
#include <map>
#include <set>
#include <vector>
using namespace std;
using Cell = pair<int, int>;
int h, w, best = 64;
map<Cell, int> hall;
vector<Cell> cams;
const int DR[] = { -1, 0, 1, 0 }, DC[] = { 0, 1, 0, -1 }, ARMS[] = { 0, 1, 5, 3, 7, 15 };

int
main ()
{
  cin >> h >> w;
  for (int r = 0; r < h; r++)
    for (int c = 0; c < w; c++) {
      cin >> hall[{ r, c }];
      if (hall[{ r, c }] % 6)
        cams.push_back ({ r, c });
    }
  for (int code = 0; code < 1 << 2 * cams.size (); code++) {
    map<Cell, int> now = hall;
    for (size_t i = 0; i < cams.size (); i++)
      for (int arm = 0; arm < 4; arm++) {
        int d = (arm + (code >> 2 * i)) % 4;
        if (ARMS[hall[cams[i]]] >> arm & 1)
          for (Cell p = cams[i]; now.count (p) && now[p] != 6;
               p = { p.first + DR[d], p.second + DC[d] }) {
            map<Cell, int> next = now;
            next[p] = 9;
            now.swap (next);
          }
      }
    int dark = 0;
    for (auto &cell : now)
      dark += !cell.second;
    best = min (best, dark);
  }
  cout << best << '\n';
}
