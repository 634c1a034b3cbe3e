// Part of a stand-in for the official Kaitai runtime, with only what our parsers call.
package io.kaitai.struct;

public class KaitaiStruct {
    protected final KaitaiStream _io;

    public KaitaiStruct(KaitaiStream io) { _io = io; }
    public KaitaiStream _io() { return _io; }
    public KaitaiStruct _parent() { return null; }
}
