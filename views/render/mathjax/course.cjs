// Typesets the formulas that formulas.json lists into course.json, so that the built-in course never waits for one.
const fs = require("fs");
const parts = require("./font.json");
globalThis.rebondHost = { fontScript: (part) => parts[part], mustStop: () => false };
require("./bundle.js");

const pictures = {};
for (const { identity, tex, displayed } of require("./formulas.json")) {
  try {
    pictures[identity] = rebondHost.typeset(tex, displayed);
  } catch (error) {
    console.error(`Bad TeX in the course: ${tex}: ${error.message}`);
    process.exit(1);
  }
}
fs.writeFileSync("course.json", JSON.stringify(pictures));
