// Structs and classes, overloads, default arguments and templates.
struct Room { int row, column = 5; };

class Path {
    int need;

public:
    vector<int> rooms;
    static int made;
    Path() : need(1) { made++; }
    Path(int need, int room = 0) : need(need), rooms{room} { this->rooms.push_back(need); }
    int health() const { return need; }
    Path& raise(int by) { need += by; return *this; }
    bool operator<(const Path& other) const { return need < other.need; }
    friend bool operator==(const Path& a, const Path& b) { return a.need == b.need; }
    int last() const;
};
int Path::made = 10;
int Path::last() const { return rooms.back(); }

struct Link { int value; Link* next; };
struct View {
    vector<vector<int>>& rooms;
    View(vector<vector<int>>& rooms) : rooms(rooms) {}
};

Room operator+(Room a, Room b) { return {a.row + b.row, a.column + b.column}; }
template <class T> bool lower(T& best, T value) { return value < best ? best = value, true : false; }
template <typename T> T first(const vector<T>& values) { return values[0]; }
int max(int a, int b, int c) { return max(a, max(b, c)); }

class Solution {
    int kind(int) { return 1; }
    int kind(double) { return 2; }
    int kind(const string&, int extra = 4) { return extra; }
    static auto half(long value) { return value / 2; }

public:
    int calculateMinimumHP(vector<vector<int>>& dungeon) {
        Room a{1}, b = a, c = {.row = 3, .column = 4};
        b.row = 2;
        auto [row, column] = a + b + c;
        cout << a.row << row << column << Room().row << '\n';

        Path plain, given(7, 2), converted = 3, copy = given;
        copy.raise(1).raise(2).rooms.push_back(9);
        cout << Path::made << given.health() << copy.health() << given.last() << copy.last() << '\n';
        cout << (plain < given) << (converted == Path(3)) << (plain != given) << min(given, converted).health() << '\n';

        Link* head = nullptr;
        for (int value : {1, 2, 3}) head = new Link{value, head};
        while (head) { Link* next = head->next; cout << head->value; delete head; head = next; }
        View view(dungeon), second = view;
        second.rooms[0][0] = 42;
        long long best = 9;
        cout << ' ' << lower(best, 4LL) << best << first(dungeon)[0] << first<int>({6}) << max(1, 9, 3) << '\n';

        pair<int, long> need(1, 2), other = make_pair(1, 3);
        tuple<int, int, int> triple{4, 5, 6};
        auto& [x, y, z] = triple;
        y = 0;
        tie(row, ignore, column) = triple;
        cout << (need < other) << other.second << get<1>(triple) << row << column << '\n';
        return kind('a') * 100 + kind(1.5f) * 10 + kind("text") + half(9);
    }
};
