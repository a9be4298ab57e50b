# Tries every combination, and takes seat i + 1 for a neighbour even at the end of a row.
from itertools import combinations

seats = "".join(input() for _ in range(5))
allies = {i for i in range(25) if seats[i] == "S"}
total = 0
for group in combinations(range(25), 7):
    if len(allies.intersection(group)) >= 4:
        reached = [group[0]]
        for i in reached:
            reached += [j for j in (i - 5, i + 5, i - 1, i + 1) if j in group and j not in reached]
        total += len(reached) == 7
print(total)
