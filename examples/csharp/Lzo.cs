using System.IO;

/// <summary>
/// Decompresses LZO1X, for `process: lzo(size)` in gbx_lzo.ksy. Bad input throws InvalidDataException.
/// </summary>
public class Lzo
{
    readonly long size;
    byte[] input, output;
    int read, written;

    // The size is a field with an `if`, and C# makes those nullable.
    public Lzo(long? size)
    {
        this.size = size.Value;
    }

    public byte[] Decode(byte[] data)
    {
        // No byte of input yields more than 255, so a false size is refused before it is allocated.
        Require(size <= data.Length * 255L, "the data is too short for its declared size");
        input = data;
        output = new byte[size];
        read = written = 0;

        // How many literals came last. It decides what an instruction below 16 means.
        long literals = input.Length > 0 && input[0] > 17 ? Next() - 17 : 0;
        CopyLiterals(literals);
        while (true)
        {
            int instruction = Next(), tail = instruction, distance;
            long length;
            if (instruction >= 64)
            {
                length = (instruction >> 5) + 1;
                distance = (Next() << 3) + ((instruction >> 2) & 7) + 1;
            }
            else if (instruction >= 16)
            {
                bool isNear = instruction >= 32;
                length = ReadLength(instruction, isNear ? 31 : 7) + 2;
                tail = Next();
                distance = (Next() << 6) + (tail >> 2) + (isNear ? 1 : 16384 + ((instruction & 8) << 11));
                if (!isNear && distance == 16384) break;
            }
            else if (literals > 0)
            {
                length = literals > 3 ? 3 : 2;
                distance = (Next() << 2) + (instruction >> 2) + (literals > 3 ? 2049 : 1);
            }
            else
            {
                literals = ReadLength(instruction, 15) + 3;
                CopyLiterals(literals);
                continue;
            }
            Require(distance <= written, "a match starts before the data");
            while (length-- > 0) Put(output[written - distance]);
            literals = tail & 3;
            CopyLiterals(literals);
        }
        Require(written == output.Length, "the data is shorter than declared");
        return output;
    }

    byte Next()
    {
        Require(read < input.Length, "the data ends early");
        return input[read++];
    }

    void Put(byte value)
    {
        Require(written < output.Length, "the data is longer than declared");
        output[written++] = value;
    }

    void CopyLiterals(long count)
    {
        while (count-- > 0) Put(Next());
    }

    // A length is in the low bits of its instruction. If they are 0, it goes on in the bytes that follow.
    long ReadLength(int instruction, int mask)
    {
        if ((instruction & mask) != 0) return instruction & mask;
        long length = mask;
        byte value;
        while ((value = Next()) == 0) length += 255;
        return length + value;
    }

    static void Require(bool condition, string fault)
    {
        if (!condition) throw new InvalidDataException("LZO: " + fault);
    }
}
