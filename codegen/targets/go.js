// Makes the compiler's Go build, and behave like the other targets, for the GBX and Teeworlds bundles.
"use strict";

const EXPRESSION_KEYS = ["io", "pos", "size", "value", "if", "repeat-expr", "repeat-until", "type"];
const TOKEN = /"[^"]*"|'[^']*'|\w+(?:::\w+)*|[^]/g;
const COMMENT_OR_STRING = /(\/\*[^]*?\*\/|\/\/.*|"(?:\\.|[^"\\])*"|\[\]uint8\{)/;

/** Nests the tokens of an expression: the content of each bracket becomes a list. */
function nest(tokens) {
  const nested = [];
  while (tokens.length && !")]".includes(tokens[0])) {
    const token = tokens.shift();
    nested.push(...("([".includes(token) ? [token, nest(tokens), tokens.shift()] : [token]));
  }
  return nested;
}

function split(tokens, isSeparator) {
  const parts = [{ tokens: [] }];
  for (const token of tokens) {
    if (isSeparator(token)) parts.push({ separator: token, tokens: [] });
    else parts.at(-1).tokens.push(token);
  }
  return parts;
}

/** The text of nested tokens, with each `and` and `or` written as a ternary. */
function withTernaries(nested) {
  const text = (tokens) => tokens.map((token) => (Array.isArray(token) ? withTernaries(token) : token)).join("");
  const chain = (tokens, operator, operand, join) =>
    split(tokens, (token) => token === operator)
      .map((part) => operand(part.tokens))
      .reduceRight((rest, first) => join(first, rest));
  const all = (tokens) => chain(tokens, "and", text, (first, rest) => `(${first} ? ${rest} : false)`);
  const any = (tokens) => chain(tokens, "or", all, (first, rest) => `(${first} ? true : ${rest})`);
  const parts = split(nested, (token) => ["?", ":", ","].includes(token));
  return parts.map((part) => (part.separator ?? "") + any(part.tokens)).join("");
}

function withCasts(text) {
  return (
    text
      // A byte of an array is not an `int` in Go. The specs mask every such byte, for C++.
      .replaceAll("] & 0xff", "].as<s4> & 0xff")
      // Go would treat the 255.0 of `x / 255.0` as an integer, because x is one.
      .replace(/([a-z_]\w*|[)\]])(?=\s*[*/]\s*\d+\.\d)/g, "$1.as<f8>")
      .replace(/(?<=\d\.\d+\s*[*/]\s*)[a-z_][\w.]*(?![\w.<[])/g, "$&.as<f8>")
  );
}

function adaptExpression(value) {
  if (typeof value === "string") return withTernaries(nest(withCasts(value).match(TOKEN)));
  if (typeof value !== "object") return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, adaptExpression(inner)]));
}

/**
 * Go's output evaluates the instances in both operands of `and` and `or` before the operator, so a guard such as
 * `has_x and x.y` would not protect anything. A ternary evaluates only the branch that it takes.
 */
function adaptSpec(spec) {
  for (const type of [spec, ...Object.values(spec.types)]) {
    for (const field of [...(type.seq ?? []), ...Object.values(type.instances ?? {})]) {
      for (const key of EXPRESSION_KEYS.filter((one) => one in field)) field[key] = adaptExpression(field[key]);
    }
  }
}

/** The repairs of the output: a pattern and its replacement. `widen` names the function that converts a number. */
const repairs = (widen) => [
  // Go does not mix integer types, and the compiler writes no conversions. So every integer becomes an `int`.
  [/\bu?int(8|16|32|64)\b/g, "int"],
  [/[\w.]+\.(Read[US]\d\w*|ReadBitsInt\w+|Pos|Size)\(\d*\)/g, `${widen}($&)`],
  [/\.Seek\((.*), io\.SeekStart\)/g, ".Seek(int64($1), io.SeekStart)"],
  [/strconv\.FormatInt\(int\(/g, "strconv.FormatInt(int64("],
  // A getter of an enum cannot return nil. `v` is the getter's named result, and still has its zero value.
  [/return nil, err$/gm, "return v, err"],
  // Names from the spec that are keywords in Go.
  [/(?<!:= )\b(map|range)\b(?!\[)/g, "$1_"],
  // The compiler ignores a custom `process`, and would pass on the compressed bytes.
  [
    /^(\t+)(this\._raw_CompressedBody) = (this\._raw__raw_CompressedBody)$/gm,
    "$1$2, err = NewLzo(this.UncompressedSize).Decode($3)\n$1if err != nil {\n$1\treturn err\n$1}",
  ],
  // The bytes of a body that no case of a switch parses would only be in an unexported field.
  [/^\tdefault:\n(?:\t\t.*\n){5}\t\tthis\._raw_(\w+) = (\w+)\n(?=\t\})/gm, "$&\t\tthis.$1 = $2\n"],
  // `_index` starts at 0 in a `repeat: until`, as in the other targets.
  [/for i := 1;; i\+\+/g, "for i := 0;; i++"],
];

function repairOutput(text, id) {
  const widen = `${id}AsInt`;
  const repair = (code) => repairs(widen).reduce((result, rule) => result.replace(...rule), code);
  const parts = text.split(COMMENT_OR_STRING).map((part, index) => (index % 2 ? part : repair(part)));
  return `${parts.join("")}
func ${widen}[T int8 | int16 | int32 | int64 | uint8 | uint16 | uint32 | uint64](value T, err error) (int, error) {
	return int(value), err
}
`;
}

module.exports = { pattern: /^(gbx|gbx_lzo|teeworlds)$/, adaptSpec, repairOutput };
