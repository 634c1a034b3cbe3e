// Prints the name and place of each block of a .Map.Gbx or .Challenge.Gbx file.
// The place is the stored cell, or for a free block its position in metres.
#include <fstream>
#include <iomanip>
#include <iostream>

#include "gbx_lzo.h"

template <class Place>
static void print(const std::string& name, const Place* place) {
    std::cout << name << ' ' << place->x() << ' ' << place->y() << ' ' << place->z() << '\n';
}

int main(int count, char** arguments) try {
    std::ifstream input(count == 2 ? arguments[1] : "", std::ios::binary);
    if (!input) throw std::runtime_error("usage: blocks MAP, where MAP is a file that can be read");
    kaitai::kstream stream(&input);
    gbx_lzo_t file(&stream);
    std::cout << std::fixed << std::setprecision(3);
    for (const auto& block : *file.blocks()) {
        if (block->is_free()) print(block->name(), block->free_placement());
        else print(block->name(), block);
    }
} catch (const std::exception& error) {
    std::cerr << "cannot read the map: " << error.what() << '\n';
    return 1;
}
