// What a grammar cannot read rightly without knowing the names.
#define LARGER(a, b) ((a) > (b) ? (a) : (b))
typedef long long ll;
const int SIDE = 4;
vector<vector<int>> shared(SIDE, vector<int>(SIDE, INT_MAX));
int twice(int);

class Solution {
public:
    int calculateMinimumHP(vector<vector<int>>& dungeon) {
        int m = 2, n = 3, i = 1, j = 5, sizes[] = {4, 5};
        vector<int> row(n), flat(m * n), copied(dungeon[0]), sized(sizes[1], m), called(twice(n));
        vector<vector<int>> table(m, vector<int>(n)), filled(m, vector<int>(n, numeric_limits<int>::max()));
        vector<vector<bool>> seen(m, vector<bool>(n * m, false));
        vector deduced(m, vector(n, 7));
        cout << row.size() << flat.size() << copied[0] << sized[4] << called.size() << table[1].size() << '\n';
        cout << filled[1][2] << seen[1].size() << deduced[1][2] << shared[3][3] << '\n';

        pair<int, int> at(i, j);
        cout << (i < n - 1 && j > (m)) << (i < n || j > -m) << (at.first < n && j > (n)) << LARGER(i < n, j) << '\n';
        cout << (ll) -i * 3 << (i) - j << (m) * (n) << '\n';

        int** rows = new int*[m];
        for (int k = 0; k < m; k++) rows[k] = new int[n]();
        int square[2][2] = {{1, 2}, {3, 4}};
        int (*line)[2] = square;
        int final = rows[1][2] + line[1][0];
        for (int k = 0; k < m; k++) delete[] rows[k];
        delete[] rows;
        return final;
    };
};

int twice(int value) { return 2 * value; }
