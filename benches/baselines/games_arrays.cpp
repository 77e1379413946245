// Usage: games_arrays GAME N. The games of small numbers, with arrays for the values and the mex.
#include <algorithm>
#include <cstdio>
#include <string>
#include <vector>
using namespace std;

int main(int, char** argv) {
    string game = argv[1];
    int side = stoi(argv[2]) + 1;
    vector<int> g(game == "wythoff" ? side * side : side);
    // seen[v] == n once an option of position n has the value v.
    vector<int> seen(3 * side, -1);
    for (int n = 0; n < (int)g.size(); n++) {
        if (game == "squares") {
            for (int k = 1; k * k <= n; k++) seen[g[n - k * k]] = n;
        } else if (game == "splitting") {
            for (int k = 1; 2 * k < n; k++) seen[g[k] ^ g[n - k]] = n;
        } else {
            int a = n / side, b = n % side;
            for (int k = 1; k <= a; k++) seen[g[n - k * side]] = n;
            for (int k = 1; k <= b; k++) seen[g[n - k]] = n;
            for (int k = 1; k <= min(a, b); k++) seen[g[n - k * side - k]] = n;
        }
        int value = 0;
        while (seen[value] == n) value++;
        printf("%d\n", g[n] = value);
    }
}
