#include <fstream>
#include <iostream>
#include <string>
using std::ifstream;
std::ofstream out;
int next(ifstream &from) { int n; from >> n; return n; }
int main() {
  ifstream in(std::string("../res/") + "input.txt");
  out.open("../answer.txt", std::ofstream::out);
  std::fstream again{"sample.txt"};
  std::cin.rdbuf(again.rdbuf());
  int n;
  std::cin >> n;
  ifstream moved = std::move(in);
  out << next(moved) + n; // not the ifstream of fopen("x", "r")
}
