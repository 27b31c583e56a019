// Queues, heaps, maps, sets and strings.
struct Step {
    int need, id;
    bool operator>(const Step& other) const { return need > other.need; }
};
struct ByNeed {
    bool operator()(const Step& a, const Step& b) const { return a.need < b.need; }
};

class Solution {
    unordered_map<string, int> memo;

    template <class Heap> void drain(Heap heap) {
        for (int id = 0; id < 9; id++) heap.push({id * 7 % 3, id});
        for (; !heap.empty(); heap.pop()) cout << heap.top().id;
        cout << '\n';
    }

public:
    int calculateMinimumHP(vector<vector<int>>& dungeon) {
        queue<pair<int, int>> waiting;
        waiting.push({1, 2}), waiting.emplace(3, 4);
        auto [i, j] = waiting.front();
        waiting.pop();
        stack<int> pile;
        pile.push(5), pile.push(6), pile.pop(), pile.top()++;
        deque<int> both{1};
        both.push_front(0), both.push_back(2), both.pop_front();
        list<int> linked(2, 8);
        cout << i << j << waiting.back().second << pile.top() << both[1] << linked.front() << '\n';

        auto byId = [](const Step& a, const Step& b) { return a.id % 4 < b.id % 4; };
        drain(priority_queue<Step, vector<Step>, greater<Step>>());
        drain(priority_queue<Step, vector<Step>, ByNeed>());
        drain(priority_queue<Step, vector<Step>, decltype(byId)>(byId));
        priority_queue<int> largest;
        priority_queue<tuple<int, int, int>, vector<tuple<int, int, int>>, greater<>> smallest;
        for (int value : {2, 9, 4}) largest.push(value), smallest.emplace(value % 2, -value, 0);
        cout << largest.top() << get<1>(smallest.top()) << smallest.size() << '\n';

        string key = to_string(dungeon[0][0]) + "," + to_string(7u) + '!';
        memo[key] += 3;
        cout << key << memo.count(key) << (memo.find("no") == memo.end()) << memo.at(key) << memo["new"] << memo.size() << '\n';
        key += "abc", key.push_back('d'), key.pop_back();
        cout << key.substr(key.find(',') + 1, 3) << key.length() << key[1] << key.back() << (key < "z") << string(3, '-') << '\n';

        map<pair<int, int>, vector<int>> ordered = {{{2, 0}, {1}}};
        ordered[{1, 5}].push_back(7);
        if (auto found = ordered.find({2, 0}); found != ordered.end()) found->second[0] = 4;
        for (auto& [room, values] : ordered) cout << room.first << room.second << values[0] << ' ';
        set<int> seen{5, 1};
        cout << seen.insert(3).second << seen.insert(3).second << *seen.lower_bound(2) << *seen.rbegin();
        seen.erase(seen.begin());
        for (int value : seen) cout << value;
        cout << seen.erase(9) << seen.contains(5) << '\n';
        return seen.size();
    }
};
