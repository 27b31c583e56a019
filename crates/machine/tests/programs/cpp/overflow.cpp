// The classic slip: a room is subtracted from INT_MAX.
class Solution {
public:
    int calculateMinimumHP(vector<vector<int>>& dungeon) {
        int m = dungeon.size(), n = dungeon[0].size();
        vector<vector<int>> need(m + 1, vector<int>(n + 1, INT_MAX));
        need[m][n - 1] = 1;
        for (int i = m - 1; i >= 0; i--)
            for (int j = n - 1; j >= 0; j--)
                need[i][j] = max(1, min(need[i + 1][j] - dungeon[i][j],
                                        need[i][j + 1] - dungeon[i][j]));
        return need[0][0];
    }
};
