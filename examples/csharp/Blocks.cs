using System;
using Kaitai;

/// <summary>Prints the name and the place of each block of a .Map.Gbx or .Challenge.Gbx file.</summary>
static class Blocks
{
    static void Main(string[] arguments)
    {
        var file = GbxLzo.FromFile(arguments[0]);
        foreach (var block in file.Blocks)
        {
            Console.WriteLine($"{block.Name} {block.X} {block.Y} {block.Z}");
        }
    }
}
