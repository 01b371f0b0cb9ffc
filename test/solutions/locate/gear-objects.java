import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.*;

public class Main {
    static class Gear {
        char[] teeth;

        Gear(String s) { teeth = s.toCharArray(); }

        char left() { return teeth[6]; }
        char right() { return teeth[2]; }

        void rotate(int dir) {
            char[] temp = new char[8];
            for (int i = 0; i < 8; i++) {
                temp[(i + dir + 8) % 8] = teeth[i];
            }
            teeth = temp;
        }
    }

    static class Order {
        int idx, dir;
        Order(int idx, int dir) { this.idx = idx; this.dir = dir; }
    }

    static List<Gear> gears = new ArrayList<>();

    static void bfs(int start, int dir) {
        boolean[] visited = new boolean[gears.size()];
        List<Order> todo = new ArrayList<>();
        Queue<Order> queue = new LinkedList<>();
        queue.add(new Order(start, dir));
        while (!queue.isEmpty()) {
            Order now = queue.poll();
            visited[now.idx] = true;
            todo.add(now);
            Gear g = gears.get(now.idx);
            int l = now.idx - 1, r = now.idx + 1;
            if (l >= 0 && !visited[l] && gears.get(l).right() != g.left())
                queue.add(new Order(l, now.dir * -1));
            if (r < gears.size() && !visited[r] && gears.get(r).left() != g.right())
                queue.add(new Order(r, now.dir * -1));
        }
        // 다 정한 뒤에 한꺼번에 돌린다
        todo.forEach(o -> gears.get(o.idx).rotate(o.dir));
    }

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int T = Integer.parseInt(br.readLine().trim());
        for (int i = 0; i < T; i++) gears.add(new Gear(br.readLine().trim()));
        int K = Integer.parseInt(br.readLine().trim());
        while (K-- > 0) {
            String[] in = br.readLine().split(" ");
            bfs(Integer.parseInt(in[0]) - 1, Integer.parseInt(in[1]));
        }
        int count = 0;
        for (Gear g : gears) {
            if (g.teeth[0] == '1') count++;
        }
        System.out.println(count);
    }
}
