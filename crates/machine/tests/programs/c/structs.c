// Structs are copied; pointers to them are not.
typedef struct { int need; char seen; long total; } State;
struct link { int value; struct link* next; };

static State raised(State state) { state.need++; return state; }
static void clear(State* state) { *state = (State) {0}; }
int larger(int a, int b) { if (a > b) return a; }

int calculateMinimumHP(int** dungeon, int dungeonSize, int* dungeonColSize) {
    State first = {.total = 9, .need = 2}, second = raised(first);
    State* states = malloc(2 * sizeof(State));
    states[0] = states[1] = second;
    clear(states + 1);
    printf("%d %d %ld %ld %zu\n", first.need, states->need, states[0].total, states[1].total, sizeof(State));
    free(states);

    struct link* head = NULL;
    for (int j = 0; j < *dungeonColSize; j++) {
        struct link* link = malloc(sizeof(struct link));
        link->value = dungeon[0][j], link->next = head, head = link;
    }
    while (head != NULL) {
        struct link* next = head->next;
        printf("%d ", head->value);
        free(head);
        head = next;
    }
    puts("");
    int (*choose)(int, int) = larger;
    larger(0, 1);
    return choose(4, 3);
}
