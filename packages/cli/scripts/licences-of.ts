import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The licences and notices of the libraries among a bundle's inputs, whose paths start at `root`. */
export function licencesOf(inputs: readonly string[], root: string): string {
  const libraries = new Set(inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
  const notices = [...libraries].sort().map((folder) => {
    const read = (file: string): string => readFileSync(join(root, folder, file), "utf8");
    const { name, version, license } = JSON.parse(read("package.json"));
    const texts = readdirSync(join(root, folder)).filter((file) => /^(licen[cs]e|notice)/i.test(file));
    return [`${name} ${version} (${license})`, ...texts.map(read)].join("\n\n");
  });
  return notices.join(`\n${"-".repeat(80)}\n`);
}
