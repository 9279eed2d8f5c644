import { createHash } from "node:crypto";
import { createWriteStream, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { fileURLToPath } from "node:url";
import { ZipFile } from "yazl";
import { LICENCES } from "./bundle-provider.ts";
import { NAME, PLATFORM, VERSION } from "./write-mirror.ts";

const STEM = `${NAME}_${VERSION}`;

/** Writes this system's archive into `folder`, and gives its path. */
export async function writeArchive(executable: string, folder: string): Promise<string> {
  const path = join(folder, `${STEM}_${PLATFORM}.zip`);
  const zip = new ZipFile();
  zip.addFile(executable, basename(executable), { mode: 0o100755 });
  zip.addFile(fileURLToPath(new URL("../../../LICENSE", import.meta.url)), "LICENSE");
  zip.addFile(LICENCES, basename(LICENCES));
  zip.end();
  mkdirSync(folder, { recursive: true });
  await pipeline(zip.outputStream, createWriteStream(path));
  return path;
}

/** Writes a registry's manifest, and the checksums of it and of every system's archive that is in `folder`. */
export function writeChecksums(folder: string): void {
  const manifest = `${STEM}_manifest.json`;
  writeFileSync(
    join(folder, manifest),
    `${JSON.stringify({ version: 1, metadata: { protocol_versions: ["6.0"] } })}\n`,
  );
  const archives = readdirSync(folder).filter((file) => file.startsWith(`${STEM}_`) && file.endsWith(".zip"));
  const lines = [...archives.sort(), manifest].map((file) => {
    const hash = createHash("sha256").update(readFileSync(join(folder, file)));
    return `${hash.digest("hex")}  ${file}\n`;
  });
  writeFileSync(join(folder, `${STEM}_SHA256SUMS`), lines.join(""));
}
