// Control flow, scopes, and the order of evaluation that the language fixes.
enum Move { RIGHT, DOWN = 4, STAY };
enum class Side { Near, Far };

int counter() {
    static int calls = 10;
    return ++calls;
}

class Solution {
    int best = 100;

    int lower() {
        best = 5;
        return 50;
    }

public:
    int calculateMinimumHP(vector<vector<int>>& dungeon) {
        for (int i = 0, j = 6; i < j; i++, j--) {
            switch (i * 4) {
                case RIGHT: cout << "right ";
                case DOWN: cout << "down "; continue;
                default: cout << "other "; break;
                case STAY: cout << "never ";
            }
            cout << i << j << '\n';
        }
        int n = 3;
        do cout << n; while (--n);
        while (n++ < 9) if (n > 4) break; else if (n % 2) continue; else cout << n;
        if (int room = dungeon[0][0]; room < 0) cout << " hurt " << room; else cout << " safe " << room;
        if (int left = n - 5) cout << left; else cout << " none\n";
        for (int n : {7, 8}) { cout << n; }
        { int n = 40; cout << n; }
        cout << n << (Side::Far != Side::Near) << '\n';

        int cells[3] = {}, at = 0;
        cells[at++] = at + 7;
        best += lower();
        cout << cells[0] << ' ' << best << ' ';
        best = 100;
        cout << min(best, lower()) << ' ' << counter() << ' ' << counter() << '\n';
        map<int, int> sizes;
        sizes[3] = sizes.size();
        int a, b;
        a = b = sizes[3] + 2;
        return a * b;
    }
};
