// A stand-in for the official Kaitai runtime, with only what our parsers call.
using System;
using System.IO;
using System.IO.Compression;
using System.Linq;

namespace Kaitai
{
    public abstract class KaitaiStruct
    {
        protected readonly KaitaiStream m_io;
        protected KaitaiStruct(KaitaiStream io) { m_io = io; }
        public KaitaiStream M_Io => m_io;
    }

    public class KaitaiStream
    {
        readonly BinaryReader reader;
        int lastByte, bitsLeft;

        public KaitaiStream(byte[] bytes) { reader = new BinaryReader(new MemoryStream(bytes)); }
        public KaitaiStream(string file) : this(File.ReadAllBytes(file)) { }

        public long Pos => reader.BaseStream.Position;
        public long Size => reader.BaseStream.Length;
        public bool IsEof => Pos >= Size;
        public void Seek(long to) { reader.BaseStream.Position = to; }

        public sbyte ReadS1() => reader.ReadSByte();
        public short ReadS2le() => reader.ReadInt16();
        public int ReadS4le() => reader.ReadInt32();
        public byte ReadU1() => reader.ReadByte();
        public ushort ReadU2le() => reader.ReadUInt16();
        public uint ReadU4le() => reader.ReadUInt32();
        public uint ReadU4be() => ReadBytes(4).Aggregate(0u, (high, low) => high << 8 | low);
        public float ReadF4le() => reader.ReadSingle();
        public double ReadF8le() => reader.ReadDouble();

        public ulong ReadBitsIntLe(int count)
        {
            ulong bits = 0;
            for (int at = 0; at < count; at++, bitsLeft--)
            {
                if (bitsLeft == 0) { lastByte = ReadU1(); bitsLeft = 8; }
                bits |= (ulong) (lastByte >> (8 - bitsLeft) & 1) << at;
            }
            return bits;
        }

        public byte[] ReadBytes(long count)
        {
            if (count > Size - Pos) throw new EndOfStreamException();
            return reader.ReadBytes((int) count);
        }

        public byte[] ReadBytesFull() => ReadBytes(Size - Pos);

        public byte[] ProcessZlib(byte[] bytes)
        {
            var output = new MemoryStream();
            new DeflateStream(new MemoryStream(bytes, 2, bytes.Length - 2), CompressionMode.Decompress).CopyTo(output);
            return output.ToArray();
        }

        // Our specs only ask whether bytes are equal.
        public static int ByteArrayCompare(byte[] left, byte[] right) => left.SequenceEqual(right) ? 0 : 1;
    }

    public class Invalid : Exception
    {
        public Invalid(object[] facts) : base(string.Join(", ", facts)) { }
    }

    public class ValidationNotEqualError : Invalid
    {
        public ValidationNotEqualError(params object[] facts) : base(facts) { }
    }

    public class ValidationNotAnyOfError : Invalid
    {
        public ValidationNotAnyOfError(params object[] facts) : base(facts) { }
    }

    public class ValidationLessThanError : Invalid
    {
        public ValidationLessThanError(params object[] facts) : base(facts) { }
    }

    public class ValidationGreaterThanError : Invalid
    {
        public ValidationGreaterThanError(params object[] facts) : base(facts) { }
    }
}
