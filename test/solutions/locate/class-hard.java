import java.util.Arrays;
import java.util.Scanner;

class Board {
    final int n;
    int[][] cell;
    int top;

    Board(int n) {
        this.n = n;
        this.cell = new int[n][n];
    }

    /** 0: 상, 1: 하, 2: 좌, 3: 우 */
    Board move(int dir) {
        Board res = new Board(n);
        res.top = top;
        boolean back = dir % 2 == 1;
        int[] line = new int[n];
        for (int i = 0; i < n; i++) {
            int size = 0;
            boolean merged = true;
            for (int k = 0; k < n; k++) {
                int j = back ? n - 1 - k : k;
                int v = dir < 2 ? cell[j][i] : cell[i][j];
                if (v == 0) continue;
                if (!merged && line[size - 1] == v) {
                    line[size - 1] += v;
                    res.top = Math.max(res.top, v * 2);
                    merged = true;
                } else {
                    line[size++] = v;
                    merged = false;
                }
            }
            for (int k = 0; k < size; k++) {
                int j = back ? n - 1 - k : k;
                if (dir < 2) res.cell[j][i] = line[k];
                else res.cell[i][j] = line[k];
            }
        }
        return res;
    }

    boolean same(Board o) {
        for (int i = 0; i < n; i++)
            if (!Arrays.equals(cell[i], o.cell[i])) return false;
        return true;
    }
}

public class Main {
    static final int LIMIT = 10;
    static int answer = 0;

    static void dfs(Board cur, int depth) {
        answer = Math.max(answer, cur.top);
        if (depth == LIMIT) return;
        // 남은 횟수 내내 두 배가 되어도 못 넘으면 가지치기
        if ((cur.top << (LIMIT - depth)) <= answer) return;
        for (int dir = 0; dir < 4; dir++) {
            Board next = cur.move(dir);
            if (!next.same(cur)) dfs(next, depth + 1);
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        Board first = new Board(sc.nextInt());
        for (int i = 0; i < first.n; i++) {
            for (int j = 0; j < first.n; j++) {
                first.cell[i][j] = sc.nextInt();
                first.top = Math.max(first.top, first.cell[i][j]);
            }
        }
        dfs(first, 0);
        System.out.println(answer);
    }
}
