// Part of a stand-in for the official Kaitai runtime, with only what our parsers call.
#pragma once

#include "kaitaistruct.h"

namespace kaitai {

template <class T>
struct invalid : std::runtime_error {
    invalid(const T&, kstream*, const std::string& field) : std::runtime_error(field + " is not valid") {}
    invalid(const T&, const T& found, kstream* io, const std::string& field) : invalid(found, io, field) {}
};

template <class T> using validation_not_equal_error = invalid<T>;
template <class T> using validation_not_any_of_error = invalid<T>;
template <class T> using validation_less_than_error = invalid<T>;
template <class T> using validation_greater_than_error = invalid<T>;

}
