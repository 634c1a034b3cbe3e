// A stand-in for the official Kaitai runtime, with only what our parsers call. It needs a little-endian machine.
#pragma once

#include <zlib.h>

#include <cstdint>
#include <cstring>
#include <istream>
#include <iterator>
#include <stdexcept>
#include <string>

#define KAITAI_STRUCT_VERSION 11000L

namespace kaitai {

class kstream {
public:
    explicit kstream(const std::string& bytes) : data(bytes) {}
    explicit kstream(std::istream* file) : data(std::istreambuf_iterator<char>(*file), {}) {}

    uint64_t pos() const { return at; }
    uint64_t size() const { return data.size(); }
    bool is_eof() const { return at >= size(); }
    void seek(uint64_t to) { at = to; }

    int8_t read_s1() { return read<int8_t>(); }
    int16_t read_s2le() { return read<int16_t>(); }
    int32_t read_s4le() { return read<int32_t>(); }
    uint8_t read_u1() { return read<uint8_t>(); }
    uint16_t read_u2le() { return read<uint16_t>(); }
    uint32_t read_u4le() { return read<uint32_t>(); }
    uint32_t read_u4be() { return __builtin_bswap32(read_u4le()); }
    float read_f4le() { return read<float>(); }
    double read_f8le() { return read<double>(); }

    uint64_t read_bits_int_le(int count) {
        uint64_t bits = 0;
        for (int bit = 0; bit < count; bit++, bits_left--) {
            if (bits_left == 0) { last_byte = read_u1(); bits_left = 8; }
            bits |= uint64_t(last_byte >> (8 - bits_left) & 1) << bit;
        }
        return bits;
    }

    std::string read_bytes(uint64_t count) {
        if (at > size() || count > size() - at) throw std::out_of_range("the stream ends early");
        at += count;
        return data.substr(at - count, count);
    }

    std::string read_bytes_full() { return read_bytes(size() - at); }

    static std::string bytes_to_str(const std::string& bytes, const char*) { return bytes; }

    template <class T>
    static std::string to_string(T number) { return std::to_string(number); }

    static std::string process_zlib(const std::string& bytes) {
        for (uLongf room = 1 << 16;; room *= 4) {
            std::string output(room, 0);
            uLongf used = room;
            int status = uncompress((Bytef*) &output[0], &used, (const Bytef*) bytes.data(), bytes.size());
            if (status == Z_OK) return output.substr(0, used);
            if (status != Z_BUF_ERROR) throw std::runtime_error("not a zlib stream");
        }
    }

private:
    std::string data;
    uint64_t at = 0;
    unsigned last_byte = 0, bits_left = 0;

    template <class T>
    T read() {
        T number;
        std::memcpy(&number, read_bytes(sizeof number).data(), sizeof number);
        return number;
    }
};

class kstruct {
public:
    explicit kstruct(kstream* io) : m__io(io) {}
    virtual ~kstruct() {}
    kstream* _io() { return m__io; }

protected:
    kstream* m__io;
};

}
