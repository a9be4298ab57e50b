# Counts every walk of seven seats.
rows = [input() for _ in range(5)]


def walks(path):
    if sum(rows[r][c] == "Y" for r, c in path) > 3:
        return 0
    if len(path) == 7:
        return 1
    r, c = path[-1]
    return sum(walks(path + [p]) for p in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1))
               if 0 <= min(p) and max(p) < 5 and p not in path)


print(sum(walks([divmod(i, 5)]) for i in range(25)))
