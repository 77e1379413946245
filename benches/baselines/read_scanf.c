/* Only reads numbers with scanf, and prints how many there were. */
#include <stdio.h>

int main(void) {
    long long number, count = 0;
    while (scanf("%lld", &number) == 1) count++;
    printf("%lld\n", count);
    return 0;
}
