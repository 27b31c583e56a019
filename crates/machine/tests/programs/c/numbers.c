// Macros, conversions and printf, with the judge's older signature.
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ({ __typeof__(a) _a = (a); __typeof__(b) _b = (b); _a > _b ? _a : _b; })
#if defined(DEBUG) && DEBUG > 0
#define TRACE(...) printf(__VA_ARGS__)
#else
#define TRACE(...)
#endif
typedef long long wide;
enum { FLOOR = 1 };

void show(const char* name, wide value) { printf("%s=%lld\n", name, value); }

int calculateMinimumHP(int** dungeon, int dungeonRowSize, int dungeonColSize) {
    int room = dungeon[dungeonRowSize - 1][dungeonColSize - 1], count = 0;
    bool hurts = room & 6;
    TRACE("%d", room);
    show("twice", MIN(count++, 5));
    show("once", MAX(count++, 1));
    show("count", count);
    show("wide", (wide) -room * INT_MAX);
    show("size", sizeof('a') + sizeof(hurts) + sizeof(1 < 2));
    show("abs", abs(-2.7) + hurts);
    show("shift", (1u << 31) + (1 << 30));
    printf("%u %x %.1f %g %e\n", room, room, fmin(room, 2), fmax(1e9, room), 1234.5);
    puts("完");
    return fmax(FLOOR, FLOOR - room);
}
