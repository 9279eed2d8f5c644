import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { Readable } from "node:stream";
import { describe, expect, it, onTestFinished } from "vitest";
import type { Surroundings } from "../model/surroundings.ts";
import type { UsageError } from "../model/usage-error.ts";
import { listFiles } from "./list-files.ts";
import { type InputObject, readObjects } from "./read-objects.ts";
import { readText } from "./read-text.ts";

const YAML = "apiVersion: v1\nkind: Pod\n";
const JSON_POD = '{"apiVersion":"v1","kind":"Pod"}';
const POD = { apiVersion: "v1", kind: "Pod" };

function piped(chunks: Iterable<string | Buffer>): Surroundings {
  return { env: {}, cwd: ".", stdin: () => Readable.from(chunks).map((chunk) => Buffer.from(chunk)) };
}

function folderOf(files: Record<string, string>): Surroundings {
  const cwd = mkdtempSync(join(tmpdir(), "kready-input-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), text);
  }
  return { ...piped([]), cwd };
}

async function readAll(surroundings: Surroundings, paths = ["-"]): Promise<InputObject[]> {
  const found: InputObject[] = [];
  for await (const batch of readObjects(paths, surroundings)) found.push(...batch);
  return found;
}

const objectsIn = async (text: string | Buffer) => (await readAll(piped([text]))).map(({ object }) => object);
const linesIn = async (text: string) => (await readAll(piped([text]))).map(({ line }) => line);
const refusalOf = (surroundings: Surroundings, paths?: string[]): Promise<string> =>
  readAll(surroundings, paths).then(
    () => "accepted",
    (error: UsageError) => (error.name === "UsageError" ? error.message : `crashed: ${error}`),
  );

function* endless(first: string, rest: string): Generator<string> {
  yield first;
  while (true) yield rest;
}

describe("forms of input", () => {
  it.each([
    [
      "Helm's empty documents",
      `---\n# Source: a\n---\n\n---\n# Source: b\n${YAML}--- # c\nnull\n...\n---\n${YAML}---`,
      [7, 13],
    ],
    ["concatenated JSON", `${JSON_POD}${JSON_POD}\nnull\n${JSON_POD}`, [1, 1, 3]],
    ["JSON among YAML", `${JSON_POD}\n---\n${YAML}---\n${JSON_POD}`, [1, 3, 6]],
    ["a JSON list", `{"items": [\n${JSON_POD},\n${JSON_POD}\n], "kind": "List"}`, [2, 3]],
    [
      "a YAML list",
      "items:\n  - apiVersion: v1\n# note\n    kind: Pod\n  - {apiVersion: v1, kind: Pod}\nkind: List",
      [2, 5],
    ],
    [
      "YAML in braces",
      "{\n kind: List, # it's }\n items: [{apiVersion: 'v1', kind: Pod},\n {apiVersion: v1, kind: Pod},],\n}",
      [3, 4],
    ],
  ])("places each object of %s", async (_name, text, lines) => {
    expect(await linesIn(text)).toEqual(lines);
    expect(await objectsIn(text.replaceAll("\n", "\r\n"))).toEqual(lines.map(() => POD));
  });

  it.each([
    '{"kind":"PodList","apiVersion":"v1","items":[{"n":1},{"n":2}]}',
    '{"apiVersion":"v1","items":[{"n":1},{"apiVersion":"v1","kind":"Pod","n":2}],"kind":"PodList"}',
    "apiVersion: v1\nitems:\n- 'n': 1\n- 'n': 2\nkind: PodList\n",
  ])("gives the items of a typed list their kind: %s", async (text) => {
    expect(await objectsIn(text)).toEqual([1, 2].map((n) => ({ ...POD, n })));
  });

  it("keeps an object whose kind only ends in List", async () => {
    expect(await objectsIn("apiVersion: a/v1\nkind: AllowList")).toEqual([{ apiVersion: "a/v1", kind: "AllowList" }]);
  });

  it("decodes by the byte order mark, however the bytes arrive", async () => {
    const note = `<meta charset="koi8-r"> ${"é😀".repeat(300)}`;
    const text = `\uFEFF${YAML}note: ${note}\r\n`;
    for (const bytes of [Buffer.from(text), Buffer.from(text, "utf16le"), Buffer.from(text, "utf16le").swap16()]) {
      const singly = piped([...bytes].map((byte) => Buffer.of(byte)));
      expect((await readAll(singly))[0]?.object.note).toBe(note);
      expect(await readText("-", piped([bytes]))).toBe(text.slice(1));
    }
    expect((await objectsIn(text.slice(1)))[0]?.note).toBe(note);
  });

  it.each([
    ["JSON", '{"items":[', `${JSON_POD},`],
    ["YAML", "items:\n", `- ${JSON_POD}\n`],
  ])("yields the items of a %s list before the list ends", async (_name, head, item) => {
    const batches = readObjects(["-"], piped(endless(head, item.repeat(100))))[Symbol.asyncIterator]();
    expect((await batches.next()).value[0].object).toEqual(POD);
    await batches.return?.();
  });
});

describe("bad input", () => {
  it.each([
    ["", "stdin: holds no Kubernetes objects"],
    ["# note\n---\nkind: List\nitems: []", "stdin: holds no Kubernetes objects"],
    [`[${JSON_POD}]`, "stdin:1:1: expected a Kubernetes object, but found a bare list"],
    ["apiVersion: 1\nkind: Pod", "stdin:1:1: the object's apiVersion is not a string"],
    ["kind: List\nitems:\n- a: 1", "stdin:3:1: the object has no apiVersion and no kind"],
    [`{"items":[\n${JSON_POD}\n  ${JSON_POD}]}`, "stdin:3:3: missed comma"],
    [`{"items":[${JSON_POD},`, "stdin:1:44: unexpected end"],
    [`{"items":[${JSON_POD}`, "stdin:1:43: unexpected end"],
    [`items:\n  - ${JSON_POD}\n  kind: List`, "stdin:3:1: this line is indented like an item"],
    [`\`\`\`yaml\n${YAML}\`\`\``, "Markdown code fence"],
    [`// note\n${JSON.stringify(POD, null, 2)}`, "a // comment"],
    ["apiVersion:\u00A0v1\nkind: Pod", "no-break space"],
    [`${YAML}---\n${YAML}`.replaceAll("\n", "\r"), "lone CR"],
    [`${YAML}a: {<<: 1}`, "stdin:1:1: a merge key"],
    [`${YAML}a: &a 1\n---\n${YAML}a: *a`, "stdin:7:6: an alias names no anchor"],
  ])("refuses %j", async (text, message) => {
    expect(await refusalOf(piped([text]))).toContain(message);
  });

  describe("objects with no --- between them", () => {
    const one = (kind, name) => `apiVersion: v1\nkind: ${kind}\nmetadata:\n  name: ${name}\nstatus: {}\n`;
    const list = `apiVersion: v1\nitems:\n- ${JSON_POD}\nkind: List\nmetadata:\n  resourceVersion: ""\n`;

    it.each([
      ["of one kind", one("Pod", "a") + one("Pod", "b"), 6],
      ["of two kinds", `${YAML}apiVersion: v1\nkind: Service\n`, 3],
      ["a list and an object", list + one("Pod", "a"), 7],
      ["an object and a list", one("Pod", "a") + list, 6],
      ["three lists", list + list + list, 7],
      ["with quoted keys", (one("Pod", "a") + one("Pod", "b")).replace(/^\w+/gm, '"$&"'), 6],
      ["with a space before each colon", (one("Pod", "a") + one("Pod", "b")).replaceAll(":", " :"), 6],
      ["with a byte order mark before a kind", `${one("Pod", "a")}\uFEFFkind: Job\nmetadata: {name: b}\n`, 6],
      [
        "in one item",
        `kind: List\nitems:\n-${(one("Pod", "a") + one("Job", "b")).replace(/^(?=.)/gm, "  ").slice(1)}`,
        8,
      ],
      ["indented", (one("Pod", "a") + one("Pod", "b")).replace(/^(?=.)/gm, "  "), 6],
      [
        "each with a byte order mark and CRLF",
        `\uFEFF${one("Pod", "a")}\uFEFF${one("Job", "b")}`.replaceAll("\n", "\r\n"),
        6,
      ],
    ])("are refused: %s", async (_name, text, line) => {
      for (const chunks of [[text], [...text]]) {
        expect(await refusalOf(piped(chunks))).toMatch(
          new RegExp(`^stdin:${line}:\\d+: a second object begins here.*\`---\``),
        );
      }
    });

    it.each([
      ["its apiVersion and kind", YAML + one("Pod", "a")],
      ["its metadata", `${one("Pod", "a")}metadata: {name: a}\n`],
      ["a kind between double quotes", `${one("Pod", "a")}note: "one\nkind: Job\n  two"\n`],
      ["its keys between single quotes", `${one("Pod", "a")}status: {}\nnote: 'one\n${one("Pod", "b")}  two'\n`],
      ["a kind in braces", `${one("Pod", "a")}status: {\nkind: Job\n}\n`],
      ["a kind after a line separator", `${one("Pod", "a")}note: |\n  one\u2028kind: Job\n`],
      ["a list between quotes", `${one("Pod", "a")}note: "one\n${"items:\n- a\n".repeat(2)}kind: List\n  two"\n`],
      ["its kind, with an anchor", `${one("&kind Pod", "a")}kind: *kind\n`],
      ["a manifest in a text", `${one("Pod", "a")}note: |\n${one("Job", "b").replace(/^(?=.)/gm, "  ")}`],
    ])("are not seen in one object that repeats %s", async (_name, text) => {
      expect(await objectsIn(text)).toMatchObject([{ kind: "Pod", metadata: { name: "a" } }]);
    });
  });

  it("reports the problems of all documents and files at once", async () => {
    const files = folderOf({ "a.yaml": `${YAML}a: b: c\n---\n${YAML}---\nkind: Pod\n`, "b.json": "{}" });
    expect((await refusalOf(files, [".", "absent"])).split("\n")).toEqual([
      "a.yaml:3:5: bad indentation of a mapping entry",
      "a.yaml:8:1: the object has no apiVersion",
      "b.json:1:1: the object has no apiVersion and no kind",
      "absent: no such file or folder",
    ]);
  });

  it.each(["*hunter2", "!hunter2!x y", "!hunter2^ y", "!hunter2%ff y", "!!int hunter2", '"hunter2', "hunter2: a: b"])(
    "never quotes %s",
    async (value) => {
      const message = await refusalOf(piped([`${YAML}password: ${value}`]));
      expect(message).toMatch(/^stdin:3:\d+: /);
      expect(message).not.toContain("hunter2");
    },
  );
});

describe("limits", () => {
  const bomb = Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}, *a${n}]\n`).join("");

  it.each([
    ["an endless JSON string", endless('{"a":"', "x".repeat(65536)), "limit of 32 MiB"],
    ["an endless YAML line", endless("a: ", "x".repeat(65536)), "limit of 32 MiB"],
    ["an endless YAML document", endless("", "a: b\n".repeat(10000)), "limit of 32 MiB"],
    ["endless problems", endless("", "{}".repeat(1000)), "limit of 50 problems"],
    ["deep JSON", endless('{"a":', "[".repeat(1000)), "limit of 256 levels"],
    ["deep YAML", [`a: ${"[".repeat(100000)}`], "limit of 256 levels"],
    ["an alias cycle", [`${YAML}a: &a [*a]`], "limit of 256 levels"],
    ["an alias bomb", [`${YAML}a0: &a0 x\n${bomb}`], "limit of 1000000 values"],
    ["a bomb of long strings", [`a: &a ${"x".repeat(1e6)}\nb: [${"*a,".repeat(99)}]`], "or 32 MiB"],
  ])("refuses %s by name", async (_name, chunks, limit) => {
    expect(await refusalOf(piped(chunks))).toContain(limit);
  });

  it("refuses an oversized or missing text file", async () => {
    const files = folderOf({ a: "12345" });
    expect(await readText("a", files, { maxBytes: 5 })).toBe("12345");
    await expect(readText("a", files, { maxBytes: 4 })).rejects.toThrow(
      "a: the file is larger than the limit of 4 bytes",
    );
    await expect(readText("b", files)).rejects.toThrow("b: no such file or folder");
  });
});

describe("folders", () => {
  it("are read in order, passing over other files and empty ones", async () => {
    const files = folderOf({ "d/b.yml": YAML, "d/a/z.json": JSON_POD, "d/c.yaml": "", "d/notes.md": "x", txt: YAML });
    const sources = (await readAll(files, ["txt", "d"])).map(({ source }) => source);
    expect(sources).toEqual(["txt", join("d", "a", "z.json"), join("d", "b.yml")]);
  });

  it("list each file of a mounted ConfigMap once", async () => {
    const files = folderOf({ "..2026/a.yaml": YAML });
    symlinkSync("..2026", join(files.cwd, "..data"));
    symlinkSync("..data/a.yaml", join(files.cwd, "a.yaml"));
    expect(await listFiles(".", files, [".yaml"])).toEqual(["a.yaml"]);
  });
});
