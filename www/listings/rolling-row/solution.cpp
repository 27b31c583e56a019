#include <algorithm>
#include <climits>
#include <vector>
using namespace std;

class Solution {
public:
  int calculateMinimumHP(
      vector<vector<int>>& room) {
    int m = room.size(), n = room[0].size();
    vector<int> dp(n + 1, INT_MAX);
    dp[n-1] = 1;
    for (int i = m - 1; i >= 0; i--) {
      for (int j = n - 1; j >= 0; j--) {
        int best = min(dp[j+1], dp[j]); // @overwrite
        dp[j] = max(1, best - room[i][j]); // @overwrite
      }
    }
    return dp[0]; // @move
  }
};
