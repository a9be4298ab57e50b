# Backtracking that clears every cell on a camera's rays, with facings up, down, left, right.
import sys

input = sys.stdin.readline
STEP = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
TURNS = {1: "U D L R", 2: "LR UD", 3: "UL UR DL DR", 4: "UDL UDR ULR DLR", 5: "UDLR"}
n, m = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(n)]
cameras = [(r, c) for r in range(n) for c in range(m) if room[r][c] in TURNS]


def paint(r0, c0, turn, old, new):
    for letter in turn:
        r, c = r0, c0
        while 0 <= r < n and 0 <= c < m and room[r][c] != 6:
            if room[r][c] == old:
                room[r][c] = new
            r, c = r + STEP[letter][0], c + STEP[letter][1]


def dfs(depth):
    if depth == len(cameras):
        return sum(row.count(0) for row in room)
    r, c = cameras[depth]
    best = 64
    for turn in TURNS[room[r][c]].split():
        paint(r, c, turn, 0, -1)
        best = min(best, dfs(depth + 1))
        paint(r, c, turn, -1, 0)
    return best


print(dfs(0))
