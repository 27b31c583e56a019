// What the machine lacks is no obstacle where nothing calls it.
template <class T> struct Box { T value; };
struct Base { virtual ~Base() {} };
struct Derived : Base {};
mt19937 generator(7);
template <class T, size_t N> void dump(const T (&values)[N]) {}
template <class... Values> void trace(Values... values) { (cerr << ... << values); }
ostream& operator<<(ostream& out, const vector<int>& row) { return out << row.size(); }

namespace puzzle {
const int FLOOR = 1;
}

class Solution {
    bitset<8> flags;

    string describe(int value) {
        ostringstream out;
        again: if (value-- > 0) goto again;
        return out.str();
    }

public:
    int calculateMinimumHP(vector<vector<int>>& dungeon) {
        cerr << "not shown" << endl;
        return puzzle::FLOOR;
    }
};

int main() {
    try { throw runtime_error("never run"); } catch (...) {}
}
