// Prints the official compiler's warnings about the specs that are given as arguments.
// Its JavaScript build computes the warnings and then drops them, so it is loaded with a line that reports them.
"use strict";
const fs = require("fs");
const yaml = require("js-yaml");

const source = fs.readFileSync(require.resolve("kaitai-struct-compiler"), "utf8");
const dropping = "var x1 = $n(problems).find__F1__s_Option(";
if (!source.includes(dropping)) throw new Error("this needs the compiler of codegen/package-lock.json");
const loaded = { exports: {} };
new Function("module", "report", source.replace(dropping, () => `report(problems); ${dropping}`))(loaded, (problems) => {
  for (const each = problems.iterator__sc_Iterator(); each.hasNext__Z(); ) console.log(each.next__O().message__T());
});

(async () => {
  for (const file of process.argv.slice(2)) {
    await loaded.exports.compile("html", yaml.load(fs.readFileSync(file, "utf8")), null, false);
  }
})();
