"""The Monocycle by breadth-first search, as a contestant would write it.

It is right with no argument. An argument switches on one of the mistakes in faults.tsv.
"""

import sys
from itertools import count

FAULTS = (
    "solid-start",
    "solid-target",
    "quick-half-turn",
    "fused-turn",
    "no-heading",
    "no-revisits",
    "endless-search",
    "trailing-blank",
    "no-blank",
    "misworded",
)
DIRECTIONS = ((-1, 0), (0, 1), (1, 0), (0, -1))


def solve(board, fault):
    cells = {(r, c): x for r, row in enumerate(board) for c, x in enumerate(row)}
    walls = "#S" if fault == "solid-start" else "#"
    free = {place for place, x in cells.items() if x not in walls}
    start = next(place for place, x in cells.items() if x == "S")
    turns = (1, 2, 3) if fault == "quick-half-turn" else (1, 3)

    def moves(r, c, heading, colour):
        for turn in turns:
            yield r, c, (heading + turn) % 4, colour
        for turn in (0, 1, 3) if fault == "fused-turn" else (0,):
            onward = (heading + turn) % 4
            dr, dc = DIRECTIONS[onward]
            if (r + dr, c + dc) in free:
                yield r + dr, c + dc, onward, (colour + 1) % 5

    def key(state, stepped):
        r, c, _heading, colour = state
        if fault == "no-heading" and stepped:
            return r, c, colour
        if fault == "no-revisits" and stepped:
            return r, c
        return state

    layer = [(*start, 0, 0)]
    seen = {key(layer[0], False)}
    time = 0
    while layer or fault == "endless-search":
        following = []
        for state in layer:
            if cells[state[:2]] == "T":
                if state[3] == 0:
                    return time
                if fault == "solid-target":
                    continue
            for successor in moves(*state):
                mark = key(successor, successor[3] != state[3])
                if mark not in seen:
                    seen.add(mark)
                    following.append(successor)
        layer = following
        time += 1
    return None


def main():
    fault = " ".join(sys.argv[1:])
    if sys.argv[1:] and fault not in FAULTS:
        sys.exit("expected the name of one fault in faults.tsv")
    words = iter(sys.stdin.read().split())
    for number in count(1):
        rows, _columns = int(next(words)), int(next(words))
        if rows == 0:
            break
        time = solve([next(words) for _ in range(rows)], fault)
        if number > 1 and fault not in ("trailing-blank", "no-blank"):
            print()
        print(f"Case #{number}")
        if time is not None:
            print(f"minimum time = {time} sec")
        elif fault == "misworded":
            print("destination unreachable")
        else:
            print("destination not reachable")
        if fault == "trailing-blank":
            print()


main()
