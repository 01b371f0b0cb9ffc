import java.util.*;

public class Newer {
  record Row(int[] cells) {
    Row { Objects.requireNonNull(cells); }
    int sum() { int sum = 0; for (var cell : cells) sum += cell; return sum; }
  }

  enum Way { UP, DOWN; int turns() { for (;;) return ordinal(); } }

  static int sumOf(Object thing) {
    if (!(thing instanceof Row row)) return 0;
    return switch (row.sum()) { case 0 -> 0; case 1 -> throw new Error(); default -> { if (row.sum() > 2) yield 3; else yield 2; } };
  }

  public static void main(String[] args) {
    var row = new Row(new int[] {1, 2});
    switch (Way.DOWN.turns()) { case 0 -> throw new Error(); case 1, 2 -> System.out.print("one"); default -> {} }
    System.out.println("""
        sum """ + sumOf(row));
  }
}
