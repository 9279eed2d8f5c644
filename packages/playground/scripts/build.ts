// `npm run playground`: writes the page to dist/, from where it opens from disk or from any static server.
import { copyFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const root = fileURLToPath(new URL("..", import.meta.url));
// With no tsconfig, the imports go to the packages as they are published.
buildSync({
  absWorkingDir: root,
  entryPoints: ["src/main.ts"],
  outdir: "dist",
  bundle: true,
  minify: true,
  tsconfigRaw: {},
});
for (const name of ["index.html", "playground.css"]) copyFileSync(`${root}${name}`, `${root}dist/${name}`);
console.log(`Open ${root}dist/index.html`);
