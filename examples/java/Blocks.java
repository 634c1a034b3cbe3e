import java.io.IOException;

/** Prints the name and the place of each block of a .Map.Gbx or .Challenge.Gbx file. */
public class Blocks {
    public static void main(String[] arguments) throws IOException {
        GbxLzo file = GbxLzo.fromFile(arguments[0]);
        for (var block : file.blocks()) {
            System.out.println(block.name() + " " + block.x() + " " + block.y() + " " + block.z());
        }
    }
}
