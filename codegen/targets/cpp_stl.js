// Repairs the compiler's C++, which can crash on a damaged file.
//
// When `_read()` throws, the constructor calls `_clean_up()`, which deletes every pointer that is not null. But the
// constructor does not initialise all of the pointers and flags that `_clean_up()` tests. The compiler also keeps a
// list's length in an `int`, so a damaged count of 2^31 or more would give an empty list and no error.
"use strict";

const CLEAN_UP = /^( *)void (\S+)::_clean_up\(\) \{\n([^]*?)^\1\}/gm;
const CONSTRUCTOR = /^( *)(\S+)::\w+\(.*\) : kaitai::kstruct\(p__io\) \{\n/gm;

/** The result is still C++98. */
function repairOutput(text) {
  const assignments = new Map();
  for (const [, , className, body] of text.matchAll(CLEAN_UP)) {
    const pointers = new Set(body.match(/(?<=if \()m_\w+(?=\))/g));
    const nullFlags = new Set(body.match(/(?<=!)n_\w+/g));
    assignments.set(className, [
      ...[...pointers].map((name) => `${name} = 0;`),
      ...[...nullFlags].map((name) => `${name} = true;`),
    ]);
  }
  return text.replaceAll("const int l_", "const int64_t l_").replace(CONSTRUCTOR, (head, indent, className) => {
    const lines = assignments.get(className).map((line) => `${indent}    ${line}\n`);
    return head + lines.join("");
  });
}

module.exports = { repairOutput };
