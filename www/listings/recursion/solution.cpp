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
        return need(0, 0); // @move
    }

private:
    vector<vector<int>> dungeon;
    int m, n;

    int need(int i, int j) { // @call
        if (i == m || j == n) {
            return INT_MAX;
        }
        int best = 1;
        if (i < m - 1 || j < n - 1) {
            int right = need(i, j + 1);
            int down = need(i + 1, j);
            best = min(right, down); // @onward
        }
        return max(1, best - dungeon[i][j]); // @return
    }
};
