// An unsigned counter never goes below zero.
class Solution {
public:
    int calculateMinimumHP(vector<vector<int>>& dungeon) {
        int need = 1;
        for (auto j = dungeon[0].size() - 1; j >= 0; j--) {
            cout << j << endl;
            need = max(1, need - dungeon[0].at(j));
        }
        return need;
    }
};
