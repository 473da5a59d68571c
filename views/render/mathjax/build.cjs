// Through esbuild's own interface, since its launcher in node_modules/.bin does not run on every system.
require("esbuild").buildSync({
  entryPoints: ["typeset.js"],
  outfile: "bundle.js",
  bundle: true,
  minify: true,
  format: "iife",
  target: "es2016",
  logLevel: "warning",
});

// The parts of the font that hold mathematics, and Latin and Greek letters. The others would double its size.
const fs = require("fs");
const folder = "node_modules/@mathjax/mathjax-newcm-font/cjs/svg/dynamic";
const others = /^(arabic|braille|cherokee|cyrillic|devanagari|greek-ss|phonetics|PUA)|-ex\.|-l\./;
const parts = {};
for (const file of fs.readdirSync(folder)) {
  if (file.endsWith(".js") && !others.test(file)) parts[file.slice(0, -3)] = fs.readFileSync(`${folder}/${file}`, "utf8");
}
fs.writeFileSync("font.json", JSON.stringify(parts));
