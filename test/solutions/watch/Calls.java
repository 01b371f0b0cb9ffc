public class Calls {
  static int[] cells = {0};

  static void fail() {
    for (;;) throw new IllegalStateException();
  }

  static void solve() {
    try { fail(); } catch (IllegalStateException expected) { cells[0] = 1; }
    for (int i = 0; i < 2; i++)
      cells[0]++;
    System.out.println(cells[0]);
    System.exit(0);
  }

  public static void main(String[] args) {
    new Thread(null, Calls::solve, "deep", 1 << 26).start();
  }
}
