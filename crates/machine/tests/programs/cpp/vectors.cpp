// Copies and references, and the members and algorithms of vectors.
class Solution {
    void show(const vector<int>& row) {
        for (int value : row) cout << value << ' ';
        cout << '\n';
    }
    void byValue(vector<vector<int>> table) { table[0][0] = 99; }
    void byReference(vector<vector<int>>& table, int& count) { table[0][1] = ++count; }
    int& corner(vector<vector<int>>& table) { return table.back().back(); }

public:
    int calculateMinimumHP(vector<vector<int>>& dungeon) {
        vector<vector<int>> table(2, vector<int>(3, 1));
        int count = 4;
        byValue(table), byReference(table, count);
        corner(table) = 8;
        auto copy = table[0];
        auto& alias = table[0];
        copy[2] = -1, alias[0] = 2;
        for (auto row : table) row[0] = 50;
        for (auto& row : table) for (auto& value : row) value *= 2;
        show(table[0]), show(table[1]), show(copy);

        table[0] = copy;
        swap(table[0], table[1]);
        copy.swap(table[1]);
        show(alias);
        vector<int> taken = move(copy), two{2, 5}, fives(2, 5);
        show(copy), show(taken), show(two), show(fives);
        cout << (two < fives) << (two == vector<int>{2, 5}) << two.empty() << size(two) << '\n';

        vector<int> row(dungeon[0].begin(), dungeon[0].end());
        row.reserve(20), row.push_back(9), row.emplace_back(4), row.resize(8, 6), row.pop_back();
        row.insert(row.begin() + 1, 0), row.erase(row.begin()), row.insert(row.end(), two.begin(), two.end());
        show(row);
        sort(row.begin(), row.end()), show(row);
        cout << lower_bound(row.begin(), row.end(), 4) - row.begin() << *upper_bound(row.begin(), row.end(), 4) << '\n';
        sort(row.rbegin(), row.rend() - 2), show(row);
        reverse(begin(row), end(row)), row.erase(row.begin(), row.begin() + 2), show(row);
        sort(row.begin(), row.end(), greater<int>()), show(row);
        cout << *min_element(row.begin(), row.end()) << ' ' << accumulate(row.begin(), row.end(), 0LL) << ' '
             << std::count(row.begin(), row.end(), 6) << (find(row.begin(), row.end(), 77) == row.end()) << '\n';
        for (vector<int>::reverse_iterator it = row.rbegin(); it != row.rend(); ++it) cout << *it << ',';
        cout << row.front() << row.at(1) << row.rbegin()[1] << table.begin()->size() << ranges::max(row) << '\n';
        row.assign(4, 0), iota(row.begin(), row.end(), 3), fill(row.begin(), next(row.begin()), -1), show(row);
        std::copy(two.begin(), two.end(), row.begin() + 1), ranges::sort(row), show(row);
        row = {1, 2}, table.clear(), table.resize(2), table[1].push_back(3), show(table[1]);
        return row.back() + table[0].size();
    }
};
