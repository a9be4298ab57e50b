# Reads board after board, as for a judge that gives several, and only counts the floor.
while True:
    n, m = map(int, input().split())
    if n == 0:
        break
    print(sum(input().split().count("0") for _ in range(n)))
