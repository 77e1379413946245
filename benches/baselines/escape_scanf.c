/* Reads each coin of an 8x8 record with scanf, and prints A's flip. */
#include <stdio.h>

int main(void) {
    int flip;
    while (scanf("%d", &flip) == 1) {
        for (int square = 0; square < 64; square++) {
            char coin;
            if (scanf(" %c", &coin) != 1) return 1;
            if (coin == 'D') flip ^= square;
        }
        printf("%d\n", flip);
    }
    return 0;
}
