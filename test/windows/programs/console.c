// Prints what libuv goes by in asking for no console window, and the size of the whole input.
#include <stdio.h>
#include <windows.h>

int main(void) {
  int size = 0;
  while (getchar() != EOF) size++;
  int is_pipe = GetFileType(GetStdHandle(STD_INPUT_HANDLE)) == FILE_TYPE_PIPE;
  printf("%s %s %d", is_pipe ? "pipe" : "file", GetConsoleWindow() ? "window" : "none", size);
  return 0;
}
