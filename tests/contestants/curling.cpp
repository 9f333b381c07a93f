// Curling 2.0 by depth-limited search, as a contestant would write it.
// It is right with no argument. An argument switches on one of the mistakes in faults.tsv.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <string>

enum Fault {
    NONE, SWAPPED_SIDES, STALE_CELLS, STALE_BEST, NINE_THROWS, ELEVEN_THROWS, EAGER_PRUNING,
    UNRESTORED_BLOCK, FLAT_INDEX, SHORT_BOARD, SHORT_ANSWERS,
};
const std::map<std::string, Fault> FAULTS = {
    {"swapped-sides", SWAPPED_SIDES},
    {"stale-cells", STALE_CELLS},
    {"stale-best", STALE_BEST},
    {"nine-throws", NINE_THROWS},
    {"eleven-throws", ELEVEN_THROWS},
    {"eager-pruning", EAGER_PRUNING},
    {"unrestored-block", UNRESTORED_BLOCK},
    {"flat-index", FLAT_INDEX},
    {"short-board", SHORT_BOARD},
    {"short-answers", SHORT_ANSWERS},
};
Fault fault = NONE;

enum Cell { ICE, BLOCK, START, GOAL };
const int SIDE = 20;
const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};
int board[SIDE * SIDE];
int width, height, best;

// The cell, or null if it is off the board.
int *cell(int r, int c) {
    if (fault == FLAT_INDEX) {
        const int index = r * width + c;
        return index >= 0 && index < width * height ? &board[index] : nullptr;
    }
    if (fault == STALE_CELLS) {
        return r >= 0 && r < SIDE && c >= 0 && c < SIDE ? &board[r * SIDE + c] : nullptr;
    }
    return r >= 0 && r < height && c >= 0 && c < width ? &board[r * SIDE + c] : nullptr;
}

// Tries throw number `throws` from (row, column). True if that very throw wins.
bool search(int row, int column, int throws) {
    if (throws >= best) return false;
    if (fault == EAGER_PRUNING && best <= 10 && throws + 1 >= best) return false;
    for (int d = 0; d < 4; d++) {
        int r = row, c = column;
        int *ahead = cell(r + DR[d], c + DC[d]);
        if (ahead && *ahead == BLOCK) continue;
        while (ahead && *ahead != BLOCK && *ahead != GOAL) {
            r += DR[d];
            c += DC[d];
            ahead = cell(r + DR[d], c + DC[d]);
        }
        if (!ahead) continue;
        if (*ahead == GOAL) {
            best = throws;
            return true;
        }
        *ahead = ICE;
        const bool won = search(r, c, throws + 1);
        if (won && fault == UNRESTORED_BLOCK) return false;
        *ahead = BLOCK;
    }
    return false;
}

int main(int argc, char **argv) {
    if (argc > 1) {
        if (argc > 2 || !FAULTS.count(argv[1])) {
            std::fprintf(stderr, "expected the name of one fault in faults.tsv\n");
            return 2;
        }
        fault = FAULTS.at(argv[1]);
    }
    const int limit = fault == NINE_THROWS ? 9 : fault == ELEVEN_THROWS ? 11 : 10;
    for (int number = 1; std::scanf("%d %d", &width, &height) == 2 && width; number++) {
        if (fault == SWAPPED_SIDES) std::swap(width, height);
        // These stand in for writes past the end of an array.
        if (fault == SHORT_BOARD && height == SIDE && width == SIDE) std::abort();
        if (fault == SHORT_ANSWERS && number == 100) std::abort();

        int row = 0, column = 0;
        for (int r = 0; r < height; r++) {
            for (int c = 0; c < width; c++) {
                int *here = cell(r, c);
                if (!here || std::scanf("%d", here) != 1) return 1;
                if (*here == START) row = r, column = c;
            }
        }
        if (fault != STALE_BEST || number == 1) best = limit + 1;
        search(row, column, 1);
        std::printf("%d\n", best <= limit ? best : -1);
    }
}
