#include <algorithm>
#include <climits>
#include <vector>
using namespace std;

class Solution {
public:
    int calculateMinimumHP(
        vector<vector<int>>& dungeon) {
        this->dungeon = dungeon;
        m = dungeon.size();
        n = dungeon[0].size();
        cache.assign(m, vector<int>(n, 0));
        return need(0, 0); // @move
    }

private:
    vector<vector<int>> dungeon;
    vector<vector<int>> cache;
    int m, n;

    int need(int i, int j) { // @call @recall
        if (i == m || j == n) {
            return INT_MAX;
        }
        if (cache[i][j] > 0) { // @call @recall
            return cache[i][j]; // @recall
        }
        int best = 1;
        if (i < m - 1 || j < n - 1) {
            int right = need(i, j + 1);
            int down = need(i + 1, j);
            best = min(right, down); // @onward
        }
        int room = dungeon[i][j]; // @return
        cache[i][j] = max(1, best - room); // @return
        return cache[i][j]; // @return
    }
};
