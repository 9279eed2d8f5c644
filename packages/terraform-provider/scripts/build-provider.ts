// `npm run provider [-- FOLDER]`: a filesystem mirror, with what a registry wants in its folder `release`.
import { resolve } from "node:path";
import { writeMirror } from "./write-mirror.ts";
import { writeArchive, writeChecksums } from "./write-release.ts";

// npm runs a script at the root of the package, and says where it was called from.
const given = process.argv[2];
const mirror = given ? resolve(process.env.INIT_CWD ?? "", given) : resolve("dist/provider");
const release = resolve(mirror, "release");
await writeArchive(writeMirror(mirror), release);
writeChecksums(release);
console.log(mirror);
