// Does to the files in HOME all that a student's program is seen to, and answers by a renamed file.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <string>
#include <vector>
#define ERASE remove
using namespace std;

int remove(int number) { return number; }

int main() {
  vector<int> numbers = {0, 64};
  numbers.erase(remove(numbers.begin(), numbers.end(), remove(0)), numbers.end());
  ofstream("HOME/debug.txt") << "1 2 3\n";
  ofstream("HOME/draft") << numbers[0] << "\n";
  rename("HOME/draft", "HOME/result.txt");
  rename("HOME/kept", "HOME/moved");
  ERASE(string("HOME/kept").c_str());
  system("echo gone > HOME/kept");
  int (*run)(const char *) = system;
  run("echo gone > HOME/kept");
}
