import java.io.IOException;
import java.util.Locale;

/**
 * Prints the name and place of each block of a .Map.Gbx or .Challenge.Gbx file.
 * The place is the stored cell, or for a free block its position in metres.
 */
public class Blocks {
    public static void main(String[] arguments) {
        try {
            for (var block : GbxLzo.fromFile(arguments[0]).blocks()) {
                System.out.println(block.name() + " " + place(block));
            }
        } catch (IOException | RuntimeException | OutOfMemoryError error) { // A damaged size can ask for gigabytes.
            System.err.println("cannot read the map: " + error);
            System.exit(1);
        }
    }

    static String place(GbxLzo.PlacedBlock block) {
        if (!block.isFree()) return block.x() + " " + block.y() + " " + block.z();
        var free = block.freePlacement();
        return String.format(Locale.ROOT, "%.3f %.3f %.3f", free.x(), free.y(), free.z());
    }
}
