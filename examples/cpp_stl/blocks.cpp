// Prints the name and the place of each block of a .Map.Gbx or .Challenge.Gbx file.
#include <fstream>
#include <iostream>

#include "gbx_lzo.h"

int main(int count, char** arguments) try {
    std::ifstream input(count == 2 ? arguments[1] : "", std::ios::binary);
    if (!input) throw std::runtime_error("usage: blocks MAP, where MAP is a file that can be read");
    kaitai::kstream stream(&input);
    gbx_lzo_t file(&stream);
    for (const auto& block : *file.blocks()) {
        std::cout << block->name() << ' ' << +block->x() << ' ' << +block->y() << ' ' << +block->z() << '\n';
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
