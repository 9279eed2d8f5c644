import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, it } from "vitest";
import { folderWith, kready, ROOT } from "../support/run-kready.ts";
import { outputOf } from "../support/run-program.ts";
import { GIT_ENV, write } from "../support/sources.ts";

const blocksOf = (page) => readFileSync(join(ROOT, page), "utf8").matchAll(/^```(\w+)\n(.*?)^```/gms);

it("has a guide to sharing policies that goes as written", async () => {
  const root = folderWith();
  let cwd = root;
  const codes = [];
  for (const [, language, text] of blocksOf("docs/sharing.md")) {
    const [header, ...lines] = text.trimEnd().split("\n");
    const path = header.split(" ")[1];
    if (language === "yaml") write(root, { [path]: text });
    if (language === "diff") {
      const side = (other) => lines.flatMap((line) => (line[0] === other ? [] : `${line.slice(1)}\n`)).join("");
      const before = readFileSync(join(root, path), "utf8");
      expect(before).toContain(side("+"));
      writeFileSync(join(root, path), before.replace(side("+"), side("-")));
    }
    for (const [, command, output] of text.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm)) {
      const [program, ...args] = command.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ""));
      if (program === "cd") cwd = resolve(cwd, args[0]);
      else if (program !== "kready") expect(await outputOf(program, args, { cwd, env: GIT_ENV })).toBe(output);
      else {
        const { code, stdout, stderr } = await kready(args, { cwd, env: GIT_ENV });
        expect(stdout + stderr, command).toBe(output);
        codes.push(code);
      }
    }
  }
  expect(codes).toEqual([2, 0, 0, 0, 0, 0, 1, 1, 0, 0]);
});

it("has a config that lints clean", async () => {
  const [[, , text]] = blocksOf("docs/config.md");
  const { stdout } = await kready(["lint", "config.yaml", "--strict"], { cwd: folderWith({ "config.yaml": text }) });
  expect(stdout).toMatch(/^0 errors and 0 warnings in 1 file/);
});
