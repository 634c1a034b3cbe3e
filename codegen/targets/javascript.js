// The compiler takes the LZO decoder for an installed module, but `make parsers` puts it beside the parser.
"use strict";

module.exports = { repairOutput: (text) => text.replaceAll("'Lzo'", "'./Lzo'") };
