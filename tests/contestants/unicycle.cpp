// The Monocycle by breadth-first search, as a contestant would write it.
// It is right with no argument. An argument switches on one of the mistakes in faults.tsv.
#include <cstdio>
#include <cstdlib>
#include <map>
#include <optional>
#include <queue>
#include <string>

enum Fault {
    NONE, STALE_QUEUE, STALE_MARKS, SIGNED_BYTE_TIME, UNSIGNED_BYTE_TIME, TIME_CAP, SHORT_QUEUE,
    SHORT_BOARD, BYTE_STAMP, BYTE_CASE_NUMBER, NO_STOP,
};
const std::map<std::string, Fault> FAULTS = {
    {"stale-queue", STALE_QUEUE},
    {"stale-marks", STALE_MARKS},
    {"signed-byte-time", SIGNED_BYTE_TIME},
    {"unsigned-byte-time", UNSIGNED_BYTE_TIME},
    {"time-cap", TIME_CAP},
    {"short-queue", SHORT_QUEUE},
    {"short-board", SHORT_BOARD},
    {"byte-stamp", BYTE_STAMP},
    {"byte-case-number", BYTE_CASE_NUMBER},
    {"no-stop", NO_STOP},
};
Fault fault = NONE;

struct State {
    int row, column, heading, colour, time;
};

const int SIDE = 25;
const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};
char board[SIDE][SIDE];
int rows, columns;

// A state has been seen in this case if its mark equals the stamp.
int marks[SIDE][SIDE][4][5];
int stamp, pushed;
std::queue<State> queue;

void visit(const State &s) {
    if (s.row < 0 || s.row >= rows || s.column < 0 || s.column >= columns) return;
    int &mark = marks[s.row][s.column][s.heading][s.colour];
    if (board[s.row][s.column] == '#' || mark == stamp) return;
    if (fault == TIME_CAP && s.time >= 500) return;
    // This stands in for a write past the end of an array.
    if (fault == SHORT_QUEUE && ++pushed > 10000) std::abort();
    mark = stamp;
    queue.push(s);
}

std::optional<int> ride(const State &start) {
    if (fault != STALE_QUEUE) queue = {};
    pushed = 0;
    visit(start);
    while (!queue.empty()) {
        const auto [r, c, heading, colour, time] = queue.front();
        queue.pop();
        if (board[r][c] == 'T' && colour == 0) return time;
        visit({r + DR[heading], c + DC[heading], heading, (colour + 1) % 5, time + 1});
        visit({r, c, (heading + 1) % 4, colour, time + 1});
        visit({r, c, (heading + 3) % 4, colour, time + 1});
    }
    return std::nullopt;
}

int signed_byte(int n) { return (n + 128) % 256 - 128; }

int main(int argc, char **argv) {
    if (argc > 1) {
        if (argc > 2 || !FAULTS.count(argv[1])) {
            std::fprintf(stderr, "expected the name of one fault in faults.tsv\n");
            return 2;
        }
        fault = FAULTS.at(argv[1]);
    }
    for (long long number = 1;; number++) {
        const bool more = std::scanf("%d %d", &rows, &columns) == 2 && rows;
        if (!more && fault != NO_STOP) break;
        // This stands in for the last row's terminator, written past the end of the board.
        if (fault == SHORT_BOARD && rows == SIDE && columns == SIDE) std::abort();

        State start = {};
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                if (std::scanf(" %c", &board[r][c]) != 1) return 1;
                if (board[r][c] == 'S') start = {r, c, 0, 0, 0};
            }
        }
        if (more) stamp = fault == STALE_MARKS ? 1 : fault == BYTE_STAMP ? (stamp + 1) % 256 : stamp + 1;
        std::optional<int> time = ride(start);
        if (time && fault == SIGNED_BYTE_TIME) time = signed_byte(*time);
        if (time && fault == UNSIGNED_BYTE_TIME) time = *time % 256;

        if (number > 1) std::puts("");
        std::printf("Case #%lld\n", fault == BYTE_CASE_NUMBER ? signed_byte(number % 256) : number);
        if (time) {
            std::printf("minimum time = %d sec\n", *time);
        } else {
            std::puts("destination not reachable");
        }
    }
}
