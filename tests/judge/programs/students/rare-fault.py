# Brute force. When a camera touches the first arm of a type 3, the second arm starts from that
# camera.
from itertools import product
STEP = [(1, 0), (0, 1), (-1, 0), (0, -1)]
ARMS = {1: [0], 2: [0, 2], 3: [0, 1], 4: [0, 1, 3], 5: [0, 1, 2, 3]}
h, w = map(int, input().split())
hall = [list(map(int, input().split())) for _ in range(h)]
cams = [(r, c) for r in range(h) for c in range(w) if hall[r][c] in ARMS]
best = h * w
for turns in product(range(4), repeat=len(cams)):
    seen = [row[:] for row in hall]
    for (r0, c0), turn in zip(cams, turns):
        kind = hall[r0][c0]
        ahead = (r0 + STEP[turn][0], c0 + STEP[turn][1])
        for arm in ARMS[kind]:
            dr, dc = STEP[(turn + arm) % 4]
            r, c = ahead if kind == 3 and arm == 1 and ahead in cams else (r0, c0)
            while 0 <= r < h and 0 <= c < w and hall[r][c] != 6:
                seen[r][c] = 9
                r, c = r + dr, c + dc
    best = min(best, sum(row.count(0) for row in seen))
print(best)
