# Plain greedy. Facings are listed up, down, left, right rather than round the compass.
STEP = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
TURNS = {1: "U D L R", 2: "UD LR", 3: "UL UR DL DR", 4: "UDL UDR ULR DLR", 5: "UDLR"}
h, w = map(int, input().split())
hall = [list(map(int, input().split())) for _ in range(h)]
dark = {(r, c) for r in range(h) for c in range(w) if hall[r][c] == 0}


def lit(r0, c0, turn):
    cells = set()
    for letter in turn:
        r, c = r0, c0
        while 0 <= r < h and 0 <= c < w and hall[r][c] != 6:
            cells.add((r, c))
            r, c = r + STEP[letter][0], c + STEP[letter][1]
    return cells & dark


for r in range(h):
    for c in range(w):
        if hall[r][c] in TURNS:
            dark -= max((lit(r, c, t) for t in TURNS[hall[r][c]].split()), key=len)
print(len(dark))
