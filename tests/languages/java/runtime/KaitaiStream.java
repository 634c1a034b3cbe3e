// Part of a stand-in for the official Kaitai runtime, with only what our parsers call.
package io.kaitai.struct;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.zip.InflaterInputStream;

public class KaitaiStream {
    private final ByteBuffer data;
    private int bitsLeft;

    KaitaiStream(byte[] bytes) { data = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN); }

    public boolean isEof() { return !data.hasRemaining(); }
    public int pos() { return data.position(); }
    public long size() { return data.limit(); }
    public void seek(long to) { data.position(Math.toIntExact(to)); }

    public byte readS1() { return data.get(); }
    public short readS2le() { return data.getShort(); }
    public int readS4le() { return data.getInt(); }
    public int readU1() { return Byte.toUnsignedInt(readS1()); }
    public int readU2le() { return Short.toUnsignedInt(readS2le()); }
    public long readU4le() { return Integer.toUnsignedLong(readS4le()); }
    public long readU4be() { return Integer.toUnsignedLong(Integer.reverseBytes(readS4le())); }
    public float readF4le() { return data.getFloat(); }
    public double readF8le() { return data.getDouble(); }

    public long readBitsIntLe(int count) {
        long bits = 0;
        for (int at = 0; at < count; at++, bitsLeft--) {
            if (bitsLeft == 0) { data.get(); bitsLeft = 8; }
            bits |= (data.get(pos() - 1) >> (8 - bitsLeft) & 1L) << at;
        }
        return bits;
    }

    public byte[] readBytes(long count) {
        if (count > data.remaining()) throw new BufferUnderflowException();
        byte[] bytes = new byte[(int) count];
        data.get(bytes);
        return bytes;
    }

    public byte[] readBytesFull() { return readBytes(data.remaining()); }
    public KaitaiStream substream(long count) { return new KaitaiStream(readBytes(count)); }

    public static byte[] processZlib(byte[] bytes) {
        try (var stream = new InflaterInputStream(new ByteArrayInputStream(bytes))) {
            return stream.readAllBytes();
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    static class Invalid extends RuntimeException {
        Invalid(Object[] facts) { super(Arrays.deepToString(facts)); }
    }

    public static class ValidationNotEqualError extends Invalid {
        public ValidationNotEqualError(Object... facts) { super(facts); }
    }

    public static class ValidationNotAnyOfError extends Invalid {
        public ValidationNotAnyOfError(Object... facts) { super(facts); }
    }

    public static class ValidationLessThanError extends Invalid {
        public ValidationLessThanError(Object... facts) { super(facts); }
    }

    public static class ValidationGreaterThanError extends Invalid {
        public ValidationGreaterThanError(Object... facts) { super(facts); }
    }
}
