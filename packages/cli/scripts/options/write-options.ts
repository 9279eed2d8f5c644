// `npm run options`: rewrites the files that follow from the table of options.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { optionFiles } from "./option-files.ts";

const ROOT = fileURLToPath(new URL("../../../..", import.meta.url));

for (const [path, text] of Object.entries(optionFiles(ROOT))) writeFileSync(join(ROOT, path), text);
