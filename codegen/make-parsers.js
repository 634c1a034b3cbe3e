// `make parsers`: writes the parsers of one target, with the official Kaitai Struct compiler.
"use strict";
const fs = require("fs");
const path = require("path");
const { parseArgs } = require("util");
const yaml = require("js-yaml");

const ROOT = path.dirname(__dirname);
const COMPILER = require.resolve("kaitai-struct-compiler");
// The targets that take a package, and what joins the parts of its name.
const SEPARATORS = { cpp_stl: "::", csharp: ".", go: undefined, java: ".", php: "\\", python: "." };

// The targets that are refused, with the reason.
const BROKEN_TARGETS = {
  construct: "the compiler ignores `params` there, so the parsers fail on real files. Use TARGET=python.",
  perl: "the compiler ignores `params` there, so the parsers give wrong values without an error.",
};

// The specs that a target cannot build. They are left out by default, and refused when SPECS names them.
const BROKEN_SPECS = {
  csharp: {
    pattern: /^(gbx_(?!lzo$)|teeworlds_)/,
    reason: "C# does not allow a member with the name of its class. Use the bundle gbx, gbx_lzo or teeworlds.",
  },
  go: {
    pattern: /^(gbx_(?!lzo$)|teeworlds_|celaria_)/,
    reason: "Go does not mix types of number. Use one of the bundles in generated/specs/.",
  },
  rust: {
    pattern: /^(gbx|teeworlds|celaria_)/,
    reason: "the compiler's Rust output has type errors. The bundles cmap, ecmap and gdplace build.",
  },
};

// Changes to a target's specs before compiling, and to its output afterwards. `pattern` limits them to some specs.
const REPAIRS = {
  cpp_stl: require("./targets/cpp_stl"),
  go: require("./targets/go"),
  javascript: require("./targets/javascript"),
  php: require("./targets/php"),
};

/** The paths of the bundles and of the specs that they are made from, by id. */
function findSpecs() {
  const games = fs.readdirSync(path.join(ROOT, "ksy"), { withFileTypes: true }).filter((one) => one.isDirectory());
  const folders = [path.join(ROOT, "generated", "specs"), ...games.map((one) => path.join(ROOT, "ksy", one.name))];
  const files = folders.flatMap((folder) => fs.readdirSync(folder).map((name) => path.join(folder, name)));
  return new Map(files.filter((file) => file.endsWith(".ksy")).map((file) => [path.basename(file, ".ksy"), file]));
}

/**
 * The compiler has options for packages, but its JavaScript build passes only their defaults. So for a package
 * it is loaded with other defaults, and writes what its command line would.
 */
function loadCompiler(name) {
  if (!name) return require(COMPILER);
  const quoted = JSON.stringify(name);
  const list = name.split("::").reduceRight((rest, part) => `new $c_sci_$colon$colon("${part}", ${rest})`, "$m_sci_Nil$()");
  const defaults = /(\(!debug\), debug, .*?CppRuntimeConfig\()\$m_sci_Nil\$\(\)(.*?)""(.*?)""(.*?)"Kaitai", "", ""/;
  const source = fs.readFileSync(COMPILER, "utf8");
  if (!defaults.test(source)) throw new Error("PACKAGE needs the compiler of codegen/package-lock.json");
  const changed = source.replace(
    defaults,
    (_, cpp, go, java, rest) => `${cpp}${list}${go}${quoted}${java}${quoted}${rest}${quoted}, ${quoted}, ${quoted}`,
  );
  const loaded = { exports: {} };
  new Function("module", changed)(loaded);
  return loaded.exports;
}

/** The example's decoder, which `gbx_lzo` calls. In Java and Go it has to be in the parsers' package. */
function lzoDecoder(target, name) {
  const folder = path.join(ROOT, "examples", target);
  const file = fs.existsSync(folder) && fs.readdirSync(folder).find((one) => /^lzo\./i.test(one));
  if (!file) return {};
  const text = fs.readFileSync(path.join(folder, file), "utf8");
  if (target === "go") return { [path.join(name, file)]: text.replace(/^package \w+/m, `package ${name}`) };
  if (target !== "java" || !name) return { [file]: text };
  return { [path.join(...name.split("."), file)]: `package ${name};\n\n${text}` };
}

/** Returns the text of each of a target's files by its name. Without `ids`, it compiles all specs that build. */
async function compileParsers(target, ids, packageName) {
  const name = packageName || (target === "go" ? "mapksy" : "");
  const { languages } = require(COMPILER);
  if (!languages.includes(target)) {
    throw new Error(`usage: make parsers TARGET=<one of ${languages.join(", ")}> [SPECS=] [PACKAGE=] [OUT=]`);
  }
  if (target in BROKEN_TARGETS) throw new Error(`TARGET=${target} is not supported: ${BROKEN_TARGETS[target]}`);
  if (name && !(target in SEPARATORS)) {
    throw new Error(`${target} takes no PACKAGE. These targets do: ${Object.keys(SEPARATORS).join(", ")}`);
  }
  if (name && !name.split(SEPARATORS[target]).every((part) => /^[A-Za-z_]\w*$/.test(part))) {
    throw new Error(`PACKAGE=${name} is not the name of a package or namespace in ${target}`);
  }
  const compiler = loadCompiler(name);

  const specs = findSpecs();
  const isBroken = (id) => BROKEN_SPECS[target]?.pattern.test(id);
  const chosen = ids ?? [...specs.keys()].filter((id) => !isBroken(id));
  const unknown = chosen.find((id) => !specs.has(id));
  if (unknown) throw new Error(`There is no spec ${unknown} in generated/specs/ or ksy/`);
  const broken = chosen.find(isBroken);
  if (broken) throw new Error(`${broken} does not build in ${target}: ${BROKEN_SPECS[target].reason}`);

  const read = (id) => yaml.load(fs.readFileSync(specs.get(id), "utf8"));
  const imported = new Set(chosen.flatMap((id) => read(id).meta.imports ?? []));
  const importer = { importYaml: async (id) => read(id) };
  const files = chosen.includes("gbx_lzo") ? lzoDecoder(target, name) : {};
  for (const id of chosen.filter((one) => !imported.has(one))) {
    const spec = read(id);
    const repairs = REPAIRS[target]?.pattern?.test(id) === false ? {} : (REPAIRS[target] ?? {});
    repairs.adaptSpec?.(spec);
    for (const [file, text] of Object.entries(await compiler.compile(target, spec, importer, false))) {
      files[file] = repairs.repairOutput?.(text, id, name) ?? text;
    }
  }
  return files;
}

async function main() {
  const text = { type: "string", default: "" };
  const { values } = parseArgs({ options: { target: text, out: text, package: text, specs: text } });
  const { target, out } = values;
  const files = await compileParsers(target, values.specs.match(/[^\s,]+/g), values.package);
  for (const [file, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(out, file)), { recursive: true });
    fs.writeFileSync(path.join(out, file), content);
  }
  const count = Object.keys(files).length;
  console.log(`Wrote ${count} ${target} file${count === 1 ? "" : "s"} to ${out}`);
  if (!values.specs && target in BROKEN_SPECS) {
    console.log("Specs that do not build there are left out; see docs/other-languages.md");
  }
}

if (require.main === module) {
  main().catch((error) => {
    console.error(error.message || String(error));
    process.exitCode = 1;
  });
}

module.exports = { compileParsers };
