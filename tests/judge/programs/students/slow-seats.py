# Right, but far over the judge's time limit on a board full of S.
import itertools
import queue

seats = "".join(input() for _ in range(5))
total = 0
for club in itertools.combinations(range(25), 7):
    if sum(seats[i] == "S" for i in club) < 4:
        continue
    left = {divmod(i, 5) for i in club}
    todo = queue.Queue()
    todo.put(left.pop())
    while not todo.empty():
        r, c = todo.get()
        for near in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            if near in left:
                left.remove(near)
                todo.put(near)
    total += not left
print(total)
