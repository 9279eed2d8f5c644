import { expect, test } from "vitest";
import { loadFile } from "../../load/load-file.ts";
import { lintFiles } from "./lint-files.ts";

const lint = (spec) => {
  const text = `apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: no
    object: {apiVersion: v1, kind: Thing, spec: ${spec}}
    expect: {status: Ready}
`;
  return lintFiles({ below: [], layers: [[loadFile(text, "a.test.yaml")]] });
};

test("a bare YAML 1.1 word in an inline object is pointed out, with what a file would make of it", () => {
  expect(lint("{mode: off, list: [a, Yes]}")).toMatchObject([
    {
      code: "ambiguous-word",
      severity: "warning",
      line: 5,
      column: 56,
      message: expect.stringMatching(/"off" or false/),
    },
    { code: "ambiguous-word", message: expect.stringMatching(/"Yes" or true/) },
  ]);
});

test.for([`{mode: "off"}`, "{mode: 'on'}", "{mode: false}", "{mode: offline}"])(
  "%s means the same both ways",
  (spec) => {
    expect(lint(spec)).toEqual([]);
  },
);
