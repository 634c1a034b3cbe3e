// Decompresses LZO1X, for `process: lzo(size)` in gbx_lzo.ksy. Bad input throws std::runtime_error.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

class lzo_t {
public:
    explicit lzo_t(uint64_t size) : size(size) {}

    std::string decode(const std::string& data) {
        // No byte of input yields more than 255, so a false size is refused before it is allocated.
        require(size <= uint64_t(data.size()) * 255, "the data is too short for its declared size");
        input = &data;
        read = 0;
        output.clear();
        output.reserve(size);

        // How many literals came last. It decides what an instruction below 16 means.
        uint64_t literals = !data.empty() && uint8_t(data[0]) > 17 ? next() - 17 : 0;
        copy_literals(literals);
        while (true) {
            unsigned instruction = next(), tail = instruction, distance;
            uint64_t length;
            if (instruction >= 64) {
                length = (instruction >> 5) + 1;
                distance = (next() << 3) + ((instruction >> 2) & 7) + 1;
            } else if (instruction >= 16) {
                bool is_near = instruction >= 32;
                length = read_length(instruction, is_near ? 31 : 7) + 2;
                tail = next();
                distance = (next() << 6) + (tail >> 2) + (is_near ? 1 : 16384 + ((instruction & 8) << 11));
                if (!is_near && distance == 16384) break;
            } else if (literals > 0) {
                length = literals > 3 ? 3 : 2;
                distance = (next() << 2) + (instruction >> 2) + (literals > 3 ? 2049 : 1);
            } else {
                literals = read_length(instruction, 15) + 3;
                copy_literals(literals);
                continue;
            }
            require(distance <= output.size(), "a match starts before the data");
            while (length-- > 0) put(output[output.size() - distance]);
            literals = tail & 3;
            copy_literals(literals);
        }
        require(output.size() == size, "the data is shorter than declared");
        return output;
    }

private:
    const uint64_t size;
    const std::string* input = nullptr;
    size_t read = 0;
    std::string output;

    uint8_t next() {
        require(read < input->size(), "the data ends early");
        return (*input)[read++];
    }

    void put(char value) {
        require(output.size() < size, "the data is longer than declared");
        output.push_back(value);
    }

    void copy_literals(uint64_t count) {
        while (count-- > 0) put(next());
    }

    // A length is in the low bits of its instruction. If they are 0, it goes on in the bytes that follow.
    uint64_t read_length(unsigned instruction, unsigned mask) {
        if (instruction & mask) return instruction & mask;
        uint64_t length = mask;
        uint8_t value;
        while ((value = next()) == 0) length += 255;
        return length + value;
    }

    static void require(bool condition, const char* fault) {
        if (!condition) throw std::runtime_error(std::string("LZO: ") + fault);
    }
};
