"""A student's Surveillance solution, wrong in that cameras block sight."""

from itertools import product

OPAQUE = "123456"
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]
RAYS = {"1": [0], "2": [0, 2], "3": [0, 1], "4": [0, 1, 2], "5": [0, 1, 2, 3]}

rows = int(input().split()[0])
cells = {(r, c): cell for r in range(rows) for c, cell in enumerate(input().split())}
floor = {place for place, cell in cells.items() if cell == "0"}


def ray(row, column, direction):
    down, right = STEPS[direction % 4]
    while cells.get((row := row + down, column := column + right), "6") not in OPAQUE:
        yield row, column


facings = [
    {frozenset(seen for way in RAYS[cell] for seen in ray(*place, way + turns))
     for turns in range(4)}
    for place, cell in cells.items() if cell in RAYS
]
print(min(len(floor.difference(*layout)) for layout in product(*facings)))
