// `tsx sum-release.ts FOLDER`: writes the manifest and the checksums anew, once FOLDER has every system's archive.
import { writeChecksums } from "./write-release.ts";

writeChecksums(process.argv[2] ?? ".");
