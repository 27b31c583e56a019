// The preprocessor, and the lines that solutions put before their class.
#pragma GCC optimize("O3")
#include <bits/stdc++.h>
#include <climits>
using namespace std;
using std::vector;

#define ll long long
#define SQUARE(x) x * x
#define REP(i, n) \
    for (int i = 0; i < (n); ++i)
#define all(v) (v).begin(), (v).end()
#define SHOW(x) cout << #x << " = " << (x) << '\n'
#define JOIN(a, b) a##b
#define LOG(format, ...) printf(format, ##__VA_ARGS__)
#define NOTHING
#define LEVEL 2
#define depth depth + 1

#if LEVEL > 2 || defined(LOCAL)
#error it isn't reached
#elif LEVEL * 2 == 4 && !defined MISSING
#define CHOSEN "second"
#else
#define CHOSEN "third"
#endif
#ifndef INT_MAX
#define INT_MAX 1
#endif

static const auto fast = []() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    cout.tie(0);
    ios_base::sync_with_stdio(true);
    return 0;
};
auto ready = [] { std::cin.tie(NULL); return 'c'; }();

/* 骑士 /* 与 */ // 公主 \
   still the comment
class Solution {
public:
    int calculateMinimumHP(vector<vector<int>>& dungeon) {
        ll JOIN(to, tal) = 0;
        REP(i, 2) REP(j, SQUARE(1 + 1)) total += i * j;
        SHOW(total  +1);
        SHOW(*max_element(all(dungeon[0])));
        SHOW(-NOTHING-LEVEL);
        LOG("生命 // LEVEL\n");
        LOG("%s %d %d %c\n", CHOSEN, INT_MAX, __LINE__, ready);
#undef LEVEL
        int LEVEL = 5;
        return SQUARE(SQUARE(LEVEL));
    }
};
