#include <algorithm>
#include <climits>
#include <vector>
using namespace std;

class Solution {
public:
  int calculateMinimumHP(
      vector<vector<int>>& room) {
    int m = room.size(), n = room[0].size();
    vector<vector<int>> dp(
      m + 1, vector<int>(n + 1, INT_MAX));
    dp[m][n-1] = 1;
    for (int i = m - 1; i >= 0; i--) {
      for (int j = n - 1; j >= 0; j--) {
        int best = min(dp[i][j+1], dp[i+1][j]); // @fill
        dp[i][j] = max(1, best - room[i][j]); // @fill
      }
    }
    return dp[0][0]; // @move
  }
};
