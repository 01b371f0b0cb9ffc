// A taskkill that ends nothing. It fails at once, or with HANGS never returns.
#include <windows.h>

int main(void) {
#ifdef HANGS
  Sleep(INFINITE);
#endif
  return 1;
}
