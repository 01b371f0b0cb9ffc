// Stands in for Windows' `taskkill /PID N /T /F`, since Wine 8's refuses /T and ends nothing.
#include <stdlib.h>
#include <windows.h>
#include <tlhelp32.h>

static int end_tree(DWORD id) {
  HANDLE process = OpenProcess(PROCESS_TERMINATE, FALSE, id);
  if (!process) return 128;
  HANDLE all = CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0);
  PROCESSENTRY32 other = {sizeof other};
  for (BOOL more = Process32First(all, &other); more; more = Process32Next(all, &other))
    if (other.th32ParentProcessID == id) end_tree(other.th32ProcessID);
  return !TerminateProcess(process, 1);
}

int main(int count, char **words) { return count == 5 ? end_tree(atoi(words[2])) : 1; }
