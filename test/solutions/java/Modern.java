import java.io.*;
import java.util.*;

public class Modern {
  sealed interface Shape permits Square {}

  record Square(int side) implements Shape {}

  static final String DECOY = """
      class Main { public static void main(String[] a) { "
      """;

  static int area(Object shape) {
    return switch (shape) {
      case Square(int side) when side > 0 -> side * side;
      case null, default -> 0;
    };
  }

  void main() throws IOException {
    var input = new Scanner(new File("res/input.txt"));
    System.out.print("넓이 " + area(new Square(input.nextInt())));
    System.exit(0);
  }
}
