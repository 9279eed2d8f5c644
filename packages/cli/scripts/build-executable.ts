// `npm run executable [-- FOLDER]`: the command as one file that needs no Node.
import { resolve } from "node:path";
import { build } from "esbuild";
import { bundleOptions } from "./bundle-options.ts";
import { makeExecutable } from "./make-executable.ts";

const { outputFiles } = await build({ ...bundleOptions, entryPoints: ["src/bin.ts"], write: false });
console.log(makeExecutable(outputFiles.map(({ text }) => text).join(""), resolve(process.argv[2] ?? "dist", "kready")));
