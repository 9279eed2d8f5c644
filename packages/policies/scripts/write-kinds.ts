// `npm run kinds`: rewrites the manual's list of the built-in kinds.
import { writeFileSync } from "node:fs";
import { KINDS_PAGE, listKinds } from "./list-kinds.ts";
import { readCatalog } from "./read-catalog.ts";

writeFileSync(KINDS_PAGE, listKinds(readCatalog()));
