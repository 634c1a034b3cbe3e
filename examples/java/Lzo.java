import io.kaitai.struct.CustomDecoder;

/** Decompresses LZO1X, for `process: lzo(size)` in gbx_lzo.ksy. Bad input throws IllegalArgumentException. */
public class Lzo implements CustomDecoder {
    private final long size;
    private byte[] input, output;
    private int read, written;

    public Lzo(long size) {
        this.size = size;
    }

    @Override
    public byte[] decode(byte[] data) {
        // No byte of input yields more than 255, so a false size is refused before it is allocated.
        require(size <= data.length * 255L, "the data is too short for its declared size");
        input = data;
        output = new byte[Math.toIntExact(size)];
        read = written = 0;

        // How many literals came last. It decides what an instruction below 16 means.
        long literals = input.length > 0 && (input[0] & 0xff) > 17 ? next() - 17 : 0;
        copyLiterals(literals);
        while (true) {
            int instruction = next(), tail = instruction, distance;
            long length;
            if (instruction >= 64) {
                length = (instruction >> 5) + 1;
                distance = (next() << 3) + ((instruction >> 2) & 7) + 1;
            } else if (instruction >= 16) {
                boolean isNear = instruction >= 32;
                length = readLength(instruction, isNear ? 31 : 7) + 2;
                tail = next();
                distance = (next() << 6) + (tail >> 2) + (isNear ? 1 : 16384 + ((instruction & 8) << 11));
                if (!isNear && distance == 16384) break;
            } else if (literals > 0) {
                length = literals > 3 ? 3 : 2;
                distance = (next() << 2) + (instruction >> 2) + (literals > 3 ? 2049 : 1);
            } else {
                literals = readLength(instruction, 15) + 3;
                copyLiterals(literals);
                continue;
            }
            require(distance <= written, "a match starts before the data");
            while (length-- > 0) put(output[written - distance]);
            literals = tail & 3;
            copyLiterals(literals);
        }
        require(written == output.length, "the data is shorter than declared");
        return output;
    }

    private int next() {
        require(read < input.length, "the data ends early");
        return input[read++] & 0xff;
    }

    private void put(int value) {
        require(written < output.length, "the data is longer than declared");
        output[written++] = (byte) value;
    }

    private void copyLiterals(long count) {
        while (count-- > 0) put(next());
    }

    /** A length is in the low bits of its instruction. If they are 0, it goes on in the bytes that follow. */
    private long readLength(int instruction, int mask) {
        if ((instruction & mask) != 0) return instruction & mask;
        long length = mask;
        int value;
        while ((value = next()) == 0) length += 255;
        return length + value;
    }

    private static void require(boolean condition, String fault) {
        if (!condition) throw new IllegalArgumentException("LZO: " + fault);
    }
}
