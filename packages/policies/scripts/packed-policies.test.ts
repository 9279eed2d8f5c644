import { createEngine } from "@kready/engine";
import { expect, onTestFinished, test, vi } from "vitest";
import { builtinPolicies } from "../generated/index.ts";
import { pack, unpack } from "./packed-policies.ts";

const unpacked = ({ index, specs }) => unpack(index, Buffer.from(specs));

test("the catalogue is the same data after it is packed and unpacked", () => {
  const accented = { ...builtinPolicies[0], spec: { description: "Prêt ✓ 🙂" } };
  const policies = [accented, ...builtinPolicies];
  const packed = pack(policies);
  expect(packed.specs).toMatch(/^[ -~]*$/);
  expect(JSON.parse(JSON.stringify(unpacked(packed)))).toEqual(policies);
  expect(unpacked(packed).map(({ spec }) => "rules" in spec)).toEqual(policies.map(({ spec }) => "rules" in spec));
});

test("an engine parses only the policies that could judge its objects", () => {
  const policies = unpacked(pack(builtinPolicies));
  const parse = vi.spyOn(JSON, "parse");
  onTestFinished(() => parse.mockRestore());
  const engine = createEngine({ layers: [policies] });
  expect(engine.diagnostics).toEqual([]);
  expect(parse).not.toHaveBeenCalled();
  expect(engine.evaluate({ apiVersion: "v1", kind: "ConfigMap" }).status).toBe("Ready");
  expect(parse.mock.calls.length).toBeGreaterThan(0);
  expect(parse.mock.calls.length).toBeLessThan(10);
});
