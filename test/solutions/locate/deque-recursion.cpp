#include <iostream>
#include <deque>
#include <string>
#define LEFT 6
#define RIGHT 2
using namespace std;

deque<int> gear[5];

void spin(int idx, int dir)
{
    if (dir == 1)
    {
        gear[idx].push_front(gear[idx].back());
        gear[idx].pop_back();
    }
    else
    {
        gear[idx].push_back(gear[idx].front());
        gear[idx].pop_front();
    }
}

// from: 나를 돌린 톱니바퀴. 이웃을 먼저 돌리고 나는 마지막에 돈다
void solve(int idx, int dir, int from)
{
    if (idx > 1 && from != idx - 1 && gear[idx][LEFT] != gear[idx - 1][RIGHT])
        solve(idx - 1, -dir, idx);
    if (idx < 4 && from != idx + 1 && gear[idx][RIGHT] != gear[idx + 1][LEFT])
        solve(idx + 1, -dir, idx);
    spin(idx, dir);
}

int main()
{
    for (int i = 1; i <= 4; i++)
    {
        string s; cin >> s;
        for (char ch : s) gear[i].push_back(ch - '0');
    }
    int k; cin >> k;
    while (k--)
    {
        int a, b; cin >> a >> b;
        solve(a, b, -1);
    }
    int sum = 0;
    for (int i = 1; i <= 4; i++)
        sum += gear[i].front() << (i - 1);
    cout << sum << endl;
    return 0;
}
