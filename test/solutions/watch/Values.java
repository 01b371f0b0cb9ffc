import java.util.*;

public class Values {
  static long[][] wide = {{1, 2, 3, 4}, null, {5}, {6}};
  static boolean[] flags = {true, false};
  static int[] shadowed = {1};
  char[] letters = {'0', '1'};

  static class Gear { Deque<Integer> teeth = new ArrayDeque<>(Arrays.asList(0, 1)); int top = 2; }

  static class Unused { static int[] never = {9}; static { System.out.print("started"); } }

  class Inner {
    short[] own = {4};

    int[] work(Gear[] gears, Gear one, int[] shadowed) {
      List<StringBuilder> texts = new LinkedList<>(Arrays.asList(new StringBuilder("10"), new StringBuilder("x")));
      String poles = "NS", words = "no number";
      Set<Integer> set = new HashSet<>(Arrays.asList(1));
      Deque<int[][]> queue = new ArrayDeque<>();
      queue.add(new int[][] {{1}});
      int[] lone = new int[20];
      for (int i = 0; i < 2; i++) lone[i] = i + 1;
      return new int[] {8};
    }
  } // Inner

  public static void main(String[] args) {
    new Values().new Inner().work(new Gear[] {null, new Gear()}, new Gear(), new int[] {2});
  } // main
}
