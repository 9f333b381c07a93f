"""Curling 2.0 by depth-limited search, as a contestant would write it.

It is right with no argument. An argument switches on one of the mistakes in faults.tsv.
"""

import sys

FAULTS = (
    "solid-start",
    "visited-cells",
    "shared-blocks",
    "must-turn",
    "negative-index",
    "touching-block",
    "first-route",
    "short-slide",
    "one-row",
    "no-stop",
)
ICE, BLOCK, START, GOAL = range(4)
LIMIT = 10
DIRECTIONS = ((-1, 0), (0, 1), (1, 0), (0, -1))


def solve(board, fault):
    height, width = len(board), len(board[1 if fault == "one-row" else 0])
    top, left = (-height, -width) if fault == "negative-index" else (0, 0)
    slide = range(1, 19 if fault == "short-slide" else 41)
    start = next((r, row.index(START)) for r, row in enumerate(board) if START in row)
    if fault != "solid-start":
        board[start[0]][start[1]] = ICE
    best = LIMIT + 1
    fewest = {}

    def search(row, column, throws, last):
        nonlocal best
        if fault == "first-route" and best <= LIMIT:
            return
        if fault == "visited-cells":
            if fewest.get((row, column), LIMIT + 1) <= throws:
                return
            fewest[row, column] = throws
        for direction in DIRECTIONS:
            if fault == "must-turn" and direction == last:
                continue
            dr, dc = direction
            r, c = row, column
            for distance in slide:
                r += dr
                c += dc
                if not (top <= r < height and left <= c < width):
                    break
                cell = board[r][c]
                if cell == ICE:
                    continue
                if cell == GOAL:
                    best = throws
                    return
                allowed = distance > 1 or fault == "touching-block"
                if cell == BLOCK and allowed and throws + 1 < best:
                    board[r][c] = ICE
                    search(r - dr, c - dc, throws + 1, direction)
                    if fault != "shared-blocks":
                        board[r][c] = BLOCK
                break

    search(*start, 1, None)
    return best if best <= LIMIT else -1


def main():
    fault = " ".join(sys.argv[1:])
    if sys.argv[1:] and fault not in FAULTS:
        sys.exit("expected the name of one fault in faults.tsv")
    numbers = map(int, sys.stdin.read().split())
    while True:
        width, height = next(numbers), next(numbers)
        if width == 0 and fault != "no-stop":
            break
        board = [[next(numbers) for _ in range(width)] for _ in range(height)]
        print(solve(board, fault))


main()
