// Usage: games_map GAME N. A contestant's brute force: std::map to remember, std::set for the mex.
#include <algorithm>
#include <cstdio>
#include <map>
#include <set>
#include <string>
#include <vector>
using namespace std;

int mex(const set<int>& seen) {
    int value = 0;
    while (seen.count(value)) value++;
    return value;
}

int squares(int n) {
    static map<int, int> memo;
    if (auto it = memo.find(n); it != memo.end()) return it->second;
    set<int> seen;
    for (int k = 1; k * k <= n; k++) seen.insert(squares(n - k * k));
    return memo[n] = mex(seen);
}

int wythoff(int a, int b) {
    static map<pair<int, int>, int> memo;
    if (auto it = memo.find({a, b}); it != memo.end()) return it->second;
    set<int> seen;
    for (int k = 1; k <= a; k++) seen.insert(wythoff(a - k, b));
    for (int k = 1; k <= b; k++) seen.insert(wythoff(a, b - k));
    for (int k = 1; k <= min(a, b); k++) seen.insert(wythoff(a - k, b - k));
    return memo[{a, b}] = mex(seen);
}

int chomp(const vector<int>& rows) {
    static map<vector<int>, int> memo;
    if (auto it = memo.find(rows); it != memo.end()) return it->second;
    set<int> seen;
    for (size_t i = 0; i < rows.size(); i++)
        for (int j = i ? 0 : 1; j < rows[i]; j++) {
            vector<int> after = rows;
            for (size_t k = i; k < rows.size(); k++) after[k] = min(after[k], j);
            seen.insert(chomp(after));
        }
    return memo[rows] = mex(seen);
}

int splitting(int n) {
    static map<int, int> memo;
    if (auto it = memo.find(n); it != memo.end()) return it->second;
    set<int> seen;
    for (int k = 1; 2 * k < n; k++) seen.insert(splitting(k) ^ splitting(n - k));
    return memo[n] = mex(seen);
}

int flips(const string& row) {
    static map<string, int> memo;
    if (auto it = memo.find(row); it != memo.end()) return it->second;
    set<int> seen;
    for (size_t i = 0; i + 1 < row.size(); i++)
        if (row[i] == '+' && row[i + 1] == '+') {
            string after = row;
            after[i] = after[i + 1] = '-';
            seen.insert(flips(after));
        }
    return memo[row] = mex(seen);
}

int main(int, char** argv) {
    string game = argv[1];
    int last = stoi(argv[2]);
    if (game == "chomp") printf("%d\n", chomp(vector<int>(last, last)));
    for (int n = 0; n <= last; n++) {
        if (game == "squares") printf("%d\n", squares(n));
        if (game == "splitting") printf("%d\n", splitting(n));
        if (game == "flips" && n) printf("%d\n", flips(string(n, '+')));
        if (game == "wythoff")
            for (int b = 0; b <= last; b++) printf("%d\n", wythoff(n, b));
    }
}
