// `npm run generate`: rewrites the files that follow from the code, and are checked in.
import { writeFileSync } from "node:fs";
import { generatedFiles } from "../packages/cli/scripts/reference/generated-files.ts";

for (const [path, text] of Object.entries(await generatedFiles())) {
  writeFileSync(new URL(`../${path}`, import.meta.url), text);
}
