// What contestants paste above every solution, used or not.
#include <bits/stdc++.h>
#include <ext/pb_ds/assoc_container.hpp>
using namespace std;
using namespace __gnu_pbds;
#define fi first
#define sz(x) ((int) (x).size())
#define per(i, a, b) for (int i = (b) - 1; i >= (a); --i)
typedef tree<int, null_type, less<int>, rb_tree_tag, tree_order_statistics_node_update> ordered_set;
typedef long double ld;
typedef __int128 wide;
using ll = long long;
using vi = vector<int>;
using vvi = vector<vi>;
template <class T> using min_heap = priority_queue<T, vector<T>, greater<T>>;
const ld PI = acos(-1);
const double EPS = 1e-9;
const ll MOD = 1e9 + 7, INF = 0x3f3f3f3f3f3f3f3fLL;
const char NL = '\n', MOVES[] = "RD";
const string YES = "yes";
mt19937_64 rng(chrono::steady_clock::now().time_since_epoch().count());

template <typename A, typename B> inline bool chmin(A& a, const B& b) { return b < a ? a = b, 1 : 0; }
template <typename T> istream& operator>>(istream& in, vector<T>& v) { for (auto& x : v) in >> x; return in; }
template <typename T, typename = enable_if_t<is_integral_v<T>>> T lowest(T x) { return x & -x; }
template <typename Head, typename... Tail> void debug(Head h, Tail... t) { cerr << h; debug(t...); }
ll power(ll a, ll b) { ll r = 1; for (; b; b >>= 1, a = a * a % MOD) if (b & 1) r = r * a % MOD; return r; }
inline int readInt() { int x = 0; char c = getchar(); while (isdigit(c)) x = x * 10 + c - '0', c = getchar(); return x; }
void yes(bool ok) { return cout << (ok ? YES : "no") << NL, void(); }

struct Mint {
    int value;
    Mint(ll value = 0) : value(value % MOD) {}
    operator int() const { return value; }
    Mint& operator+=(const Mint& other) { value = (value + other.value) % MOD; return *this; }
    Mint operator-() const { return MOD - *this; }
    friend ostream& operator<<(ostream& out, const Mint& m) { return out << m.value; }
};
int unwrap(Mint m) { return m; }
struct PairHash {
    template <class A, class B> size_t operator()(const pair<A, B>& p) const { return hash<A>{}(p.fi) ^ p.second; }
};
struct Sets {
    vi parent;
    explicit Sets(int n) : parent(n) { iota(parent.begin(), parent.end(), 0); }
    int find(int x) { return parent[x] == x ? x : parent[x] = find(parent[x]); }
};

const auto _ = []() {
    struct Exit { static void run() { std::cerr << std::hex << 0; } };
    std::atexit(&Exit::run);
    return 0;
}();

class Solution final {
public:
    Solution() { ios_base::sync_with_stdio(true); }

    static int calculateMinimumHP(vvi& dungeon) noexcept {
        unordered_map<pair<int, int>, ll, PairHash> need;
        per(i, 0, sz(dungeon)) per(j, 0, sz(dungeon[0])) {
            ll best = need.empty() ? 1 : INF;
            for (auto next : {pair{i + 1, j}, pair{i, j + 1}}) if (need.count(next)) chmin(best, need[next]);
            need[{i, j}] = max(1LL, best - dungeon[i][j]);
        }
        cout << power(2, 40) << ' ' << Sets(3).find(2) << NL;
        return need[{0, 0}];
    }
};
