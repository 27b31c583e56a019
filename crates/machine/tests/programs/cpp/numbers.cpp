// Widths, conversions, literals and operators.
typedef long long ll;
using ull = unsigned long long;

class Solution {
public:
    int calculateMinimumHP(vector<vector<int>>& dungeon) {
        int room = dungeon[0][0], big = 1e9;
        size_t rows = dungeon.size();
        cout << (room < rows) << ' ' << rows - 9 << ' ' << (int) (rows - 9) << ' ' << -1u << '\n';
        cout << (ll) -room * big << ' ' << (ull) room << ' ' << 1'000'000LL * big << '\n';
        cout << 0x3f3f3f3f << ' ' << 0xffffffff + 1 << ' ' << 4294967295 + 1 << ' ' << 017 + 0b11 << '\n';
        cout << room / 4 << ' ' << room % 4 << ' ' << (room >> 1) << ' ' << (1 << 31) << ' ' << ~room << '\n';
        char letter = 'a';
        unsigned char byte = 250;
        short small = 32767;
        letter += 2, byte += 10, small++;
        cout << letter << letter + 1 << ' ' << +byte << ' ' << small << '\n';
        float third = 1 / 3.0f;
        cout << third << ' ' << 1e9 << ' ' << 7 / 2.0 << ' ' << int(-2.7) << ' ' << long(third * 100) << '\n';
        int scaled = 7;
        scaled *= 1.5;
        bool flag = 256;
        flag |= 2;
        cout << scaled << ' ' << flag + true << ' ' << (not flag or room and 0.5) << '\n';
        cout << INT_MAX << ' ' << INT_MIN << ' ' << LLONG_MAX << ' ' << UINT_MAX << ' ' << INT32_MAX / 2 << '\n';
        cout << numeric_limits<int>::max() << ' ' << std::numeric_limits<ll>::min() << ' '
             << numeric_limits<double>::infinity() << ' ' << (true ? -1 : 0u) << '\n';
        cout << abs(room) << ' ' << abs(-2.5) << ' ' << pow(2, 10) << ' ' << ceil(2.1) << ' ' << sqrt(2) << '\n';
        cout << min({3, room, 1}) << ' ' << max<ll>(room, 1LL << 40) << ' ' << clamp(room, -1, 1) << '\n';
        cout << sizeof(int) << sizeof room << sizeof(ll) << sizeof(size_t) << static_cast<char>(33) << endl;
        cout << setw(5) << room << setw(3) << "x" << '|' << endl;
        printf("%d %5d|%-5d|%05d %lld %zu %.2f %c %s %%\n", room, room, room, room, 1LL << 40, rows, third, 65, "ok");
        return (room < 0 ? 1e3 : 2) + 0.9;
    }
};
