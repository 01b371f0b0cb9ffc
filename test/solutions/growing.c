/* Fills MEGABYTES of memory, holds it a moment, and prints the sample's answer. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

int main(void) {
  for (int i = 0; i < MEGABYTES; i++) {
    volatile char *block = malloc(1 << 20);
    for (int byte = 0; byte < 1 << 20; byte += 4096) block[byte] = 1;
  }
  usleep(500000);
  puts("64");
  return 0;
}
