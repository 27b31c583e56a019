int shared[300][300];

class Solution {
  int memo[1005][1005];

public:
  int calculateMinimumHP(vector<vector<int>>& dungeon) {
    for (int round = 0; round < 3; round++) {
      memset(memo, -1, sizeof(memo));
      cout << memo[2][round] << memo[1004][1004] << " ";
      memo[2][round + 1] = round;
    }
    memset(memo, 0, 1010 * sizeof(int));
    cout << memo[0][1004] << memo[1][4] << memo[1][5] << memo[2][3] << endl;

    vector<vector<int>> table(100, vector<int>(100, 7)), copy = table;
    table[5][5] = 1;
    copy[6].push_back(2);
    fill(copy[7].begin() + 1, copy[7].end(), 3);
    cout << table[4][5] << copy[5][5] << copy[6].back() << copy[7][0] << copy[7][99];
    cout << (table[0] == copy[0]) << accumulate(table[9].begin(), table[9].end(), 0) << endl;

    memcpy(shared[299], memo[3], 300 * sizeof(int));
    return shared[299][299] + shared[0][0] + dungeon[0][0];
  }
};
