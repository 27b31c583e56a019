// Captures, recursion and comparators.
class Solution {
    int calls = 0;
    static bool byLast(const vector<int>& a, const vector<int>& b) { return a.back() < b.back(); }
    int apply(function<long(int)> function, int value) { return function(value); }

public:
    int calculateMinimumHP(vector<vector<int>>& dungeon) {
        const int INF = 1e9;
        int m = dungeon.size(), n = dungeon[0].size(), &alias = m;
        vector<vector<int>> memo(m, vector<int>(n));
        function<int(int, int)> need = [&](int i, int j) -> int {
            calls++;
            if (i == m || j == n) return i + j == m + n - 1 ? 1 : INF;
            int& known = memo[i][j];
            if (known) return known;
            int down = need(i + 1, j);
            return known = max(1, min(down, need(i, j + 1)) - dungeon[i][j]);
        };
        auto paths = [&](auto&& self, int i, int j) {
            if (i == m - 1 || j == n - 1) return 1;
            return self(self, i + 1, j) + self(self, i, j + 1);
        };
        cout << need(0, 0) << ' ' << calls << ' ' << paths(paths, 0, 0) << '\n';

        auto frozen = [=] { return alias + memo[0][0]; };
        auto live = [&alias, step = 2](int times = 1) { alias += step * times; };
        auto bare = [] { return INF / 2; };
        memo[0][0] = 0, live(), live(3);
        cout << frozen() << ' ' << m << ' ' << bare() << ' ' << apply([this](int x) { return x + calls; }, 1) << '\n';

        vector<function<int()>> later;
        for (int i = 0; i < 3; i++) later.push_back([i] { return [&] { return i * i; }(); });
        for (auto& function : later) cout << function();
        vector<vector<int>> rows = {{1, 9}, {2, 3}, {3, 5}};
        sort(rows.begin(), rows.end(), byLast);
        cout << rows[0][0];
        sort(rows.begin(), rows.end(), [](auto& a, auto& b) { return a[0] > b[0]; });
        return rows[0][1];
    }
};
