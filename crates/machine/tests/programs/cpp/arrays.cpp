// Plain arrays of fixed and variable length, and pointers.
const int SIDE = 1e1 + 2;
int zeroed[SIDE][SIDE];

class Solution {
    static constexpr int WIDTH = SIDE / 4;
    int memo[WIDTH][WIDTH], moves[2][2] = {{0, 1}, {1, 0}};

    int sum(const int* first, int count) { return count ? *first + sum(first + 1, count - 1) : 0; }
    int last(int table[][WIDTH]) { return table[WIDTH - 1][WIDTH - 1]; }
    void halve(int* value) { *value /= 2; }

public:
    int calculateMinimumHP(vector<vector<int>>& dungeon) {
        cout << zeroed[11][11] << memo[1][1] << moves[1][0] << ' ' << sizeof memo << ' ' << sizeof(memo[0]) << '\n';
        memset(memo, -1, sizeof(memo));
        memset(memo[1], 0x3f, sizeof(memo[1]));
        cout << memo[0][0] << ' ' << memo[1][2] << ' ' << last(memo) << ' ';
        memset(&memo[0][0], 1, 4 * sizeof(int));
        cout << memo[1][0] << ' ' << memo[1][1] << '\n';

        int m = dungeon.size() + 1, n = dungeon[0].size() + 1;
        long long table[m][n];
        n = 1;
        memset(table, 0x7f, sizeof table);
        cout << table[m - 1][1] << ' ' << sizeof(table) / sizeof(table[0][0]) << '\n';

        int partial[2][3] = {{1}, {2, 3}}, flat[2][2] = {1, 2, 3}, counted[] = {4, 5, 6}, copied[3];
        memcpy(copied, counted, sizeof counted);
        halve(&copied[2]);
        cout << partial[0][2] << partial[1][1] << flat[1][0] << flat[1][1] << sum(copied, 3) << size(counted) << '\n';
        for (auto& row : partial) fill(row, row + 2, 9);
        for (auto [down, right] : moves) cout << down << right;
        int *low = counted, *high = &counted[2];
        cout << partial[1][1] << high - low << (low < high) << *++low << high[-2] << '\n';

        array<int, 3> triple = {1, 2}, other = triple;
        array<array<int, 2>, 2> nested = {{{1, 2}, {3, 4}}};
        other.fill(7);
        vector<int> rows[2];
        rows[1].resize(2, 8);
        vector<vector<int>>* pointer = &dungeon;
        return triple[1] + triple[2] + other[0] + nested[1][0] + rows[1][1] + (*pointer)[0][0] + pointer->size();
    }
};
