import java.util.Scanner;

public class Solution {
    static int n;
    static int[][] map;

    static void slide(int r, int c, int dr, int dc, boolean[][] merged) {
        if (map[r][c] == 0) return;
        while (true) {
            int nr = r + dr, nc = c + dc;
            if (nr < 0 || nr >= n || nc < 0 || nc >= n) return;
            if (map[nr][nc] == 0) {
                map[nr][nc] = map[r][c];
                map[r][c] = 0;
                r = nr;
                c = nc;
                continue;
            }
            if (map[nr][nc] == map[r][c] && !merged[nr][nc]) {
                map[nr][nc] *= 2;
                map[r][c] = 0;
                merged[nr][nc] = true;
            }
            return;
        }
    }

    static void move(String dir) {
        boolean[][] merged = new boolean[n][n];
        for (int i = 0; i < n; i++) {
            if (dir.equals("left")) {
                for (int j = 1; j < n; j++) slide(i, j, 0, -1, merged);
            } else if (dir.equals("right")) {
                for (int j = n - 2; j >= 0; j--) slide(i, j, 0, 1, merged);
            } else if (dir.equals("up")) {
                for (int j = 1; j < n; j++) slide(j, i, -1, 0, merged);
            } else {
                for (int j = n - 2; j >= 0; j--) slide(j, i, 1, 0, merged);
            }
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int cases = sc.nextInt();
        for (int tc = 1; tc <= cases; tc++) {
            n = sc.nextInt();
            String dir = sc.next();
            map = new int[n][n];
            for (int i = 0; i < n; i++)
                for (int j = 0; j < n; j++) map[i][j] = sc.nextInt();
            move(dir);
            StringBuilder sb = new StringBuilder("#" + tc + "\n");
            for (int i = 0; i < n; i++) {
                for (int j = 0; j < n; j++) sb.append(map[i][j]).append(' ');
                sb.append('\n');
            }
            System.out.print(sb);
        }
    }
}
