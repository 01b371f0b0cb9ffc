import java.io.*;
import java.util.*;

public class Main {
	static int N, max;
	static int[][] origin, map;
	static int[] selected = new int[5];

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		N = Integer.parseInt(br.readLine().trim());
		origin = new int[N + 1][N + 1];
		for (int r = 1; r <= N; r++) {
			StringTokenizer st = new StringTokenizer(br.readLine());
			for (int c = 1; c <= N; c++)
				origin[r][c] = Integer.parseInt(st.nextToken());
		}
		perm(0);
		System.out.println(max);
	}

	// 중복순열
	private static void perm(int cnt) {
		if (cnt == 5) {
			simulate();
			return;
		}
		for (int d = 0; d < 4; d++) {
			selected[cnt] = d;
			perm(cnt + 1);
		}
	}

	private static void simulate() {
		map = new int[N + 1][];
		for (int r = 0; r <= N; r++) map[r] = origin[r].clone();
		for (int d : selected) {
			if (d < 2) vertical(d == 0 ? 1 : N, d == 0 ? 1 : -1);
			else horizontal(d == 2 ? 1 : N, d == 2 ? 1 : -1);
		}
		for (int r = 1; r <= N; r++)
			for (int c = 1; c <= N; c++)
				max = Math.max(max, map[r][c]);
	}

	private static void vertical(int start, int step) {
		for (int c = 1; c <= N; c++) {
			Deque<Integer> q = new ArrayDeque<>();
			for (int r = start; 1 <= r && r <= N; r += step) {
				if (map[r][c] > 0) q.offer(map[r][c]);
				map[r][c] = 0;
			}
			for (int r = start; !q.isEmpty(); r += step) map[r][c] = next(q);
		}
	}

	private static void horizontal(int start, int step) {
		for (int r = 1; r <= N; r++) {
			Deque<Integer> q = new ArrayDeque<>();
			for (int c = start; 1 <= c && c <= N; c += step) {
				if (map[r][c] > 0) q.offer(map[r][c]);
				map[r][c] = 0;
			}
			for (int c = start; !q.isEmpty(); c += step) map[r][c] = next(q);
		}
	}

	private static int next(Deque<Integer> q) {
		Integer cur = q.poll();
		if (cur.equals(q.peek())) return cur + q.poll();
		return cur;
	}
}
