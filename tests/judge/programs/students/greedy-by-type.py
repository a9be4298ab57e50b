# Greedy, with the cameras of the highest type first; the last of equal facings wins.
n, m = map(int, input().split())
office = [list(map(int, input().split())) for _ in range(n)]
MOVES = [(0, 1), (0, -1), (1, 0), (-1, 0)]
MODES = {1: ["0", "1", "2", "3"], 2: ["01", "23"], 3: ["03", "02", "12", "13"],
         4: ["013", "023", "012", "123"], 5: ["0123"]}


def zeros(x, y, mode):
    for dx, dy in (MOVES[int(way)] for way in mode):
        nx, ny = x + dx, y + dy
        while 0 <= nx < n and 0 <= ny < m and office[nx][ny] != 6:
            if office[nx][ny] == 0:
                yield nx, ny
            nx, ny = nx + dx, ny + dy


cctv = [(office[x][y], x, y) for x in range(n) for y in range(m) if office[x][y] in MODES]
for kind, x, y in sorted(cctv, reverse=True):
    for nx, ny in sorted((list(zeros(x, y, mode)) for mode in MODES[kind]), key=len)[-1]:
        office[nx][ny] = "#"
print(sum(row.count(0) for row in office))
exit()
