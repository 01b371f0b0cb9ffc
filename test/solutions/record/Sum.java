public class Sum {
  static int[] row = {1, 2};


  static int total(int[] cells) {
    int found = 0;
    for (int i = 0; i < 2; i++)
      found += cells[i];
    return found;
  }

  public static void main(String[] arguments) {
    System.out.println("debug");
    int n = total(row);
    while (n == 7) {}
    System.out.println(n);
  }
}
