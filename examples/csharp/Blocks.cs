using System;
using Kaitai;

/// <summary>
/// Prints the name and place of each block of a .Map.Gbx or .Challenge.Gbx file.
/// The place is the stored cell, or for a free block its position in metres.
/// </summary>
static class Blocks
{
    static int Main(string[] arguments)
    {
        try
        {
            foreach (var block in GbxLzo.FromFile(arguments[0]).Blocks)
            {
                Console.WriteLine($"{block.Name} {Place(block)}");
            }
            return 0;
        }
        catch (Exception error)
        {
            Console.Error.WriteLine($"cannot read the map: {error.Message}");
            return 1;
        }
    }

    static string Place(GbxLzo.PlacedBlock block)
    {
        if (!block.IsFree) return $"{block.X} {block.Y} {block.Z}";
        var free = block.FreePlacement;
        return FormattableString.Invariant($"{(double) free.X:F3} {(double) free.Y:F3} {(double) free.Z:F3}");
    }
}
