// Prints a file's tree, in the form that ../trees.py describes.
// C++ cannot look members up by name, so the build writes parser.h and types.inc from the spec.
#include <cstdio>
#include <fstream>
#include <map>
#include <set>
#include <type_traits>
#include <typeindex>

#include "parser.h"

static std::map<std::type_index, void (*)(kaitai::kstruct*)> types;
static std::set<kaitai::kstruct*> seen;

static void show(const std::string& bytes, size_t) {
    printf("x%zu ", bytes.size());
    for (unsigned char byte : bytes.substr(0, 4096)) printf("%02x", byte);
    puts("");
}

static void show(kaitai::kstruct* node, size_t) {
    if (!node) puts("null");
    else if (!seen.insert(node).second) puts("seen");
    else types.at(typeid(*node))(node);
}

template <class T, class = std::enable_if_t<std::is_arithmetic_v<T> || std::is_enum_v<T>>>
static void show(T number, size_t) {
    if constexpr (std::is_floating_point_v<T>) printf("%.17g\n", double(number));
    else printf("%lld\n", static_cast<long long>(number));
}

template <class T>
static void show(std::vector<T>* list, size_t most) {
    printf("[%zu\n", list->size());
    for (size_t at = 0; at < list->size(); at += list->size() / most + 1) show(list->at(at), most);
}

#define TYPE(type, name, limit, members) \
    types[typeid(type)] = [](kaitai::kstruct* base) { \
        auto* node = static_cast<type*>(base); \
        const size_t most = limit; \
        puts("{" name); \
        members \
    };
#define GUARDED(statement) try { statement; } catch (const std::exception& error) { printf("error %s\n", error.what()); }
#define ALWAYS(member) show(node->member(), most)
#define OR_BYTES(member) if (node->_is_null_##member()) show(node->_raw_##member(), most); else ALWAYS(member)
#define UNLESS_NULL(member) if (node->_is_null_##member()) puts("null"); else ALWAYS(member)

int main(int, char** arguments) {
#include "types.inc"
    std::ifstream file(arguments[2], std::ios::binary);
    kaitai::kstream stream(&file);
    root_t root(&stream);
    show(&root, 0);
}
