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
