// Part of a stand-in for the official Kaitai runtime, with only what our parsers call.
package io.kaitai.struct;

public interface CustomDecoder {
    byte[] decode(byte[] data);
}
