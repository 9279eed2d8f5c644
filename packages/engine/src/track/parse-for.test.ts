import { expect, test } from "vitest";
import { findJsonPath } from "../expression/find-json-path.ts";
import { parseJsonPath } from "../expression/parse-json-path.ts";
import { parseFor } from "./parse-for.ts";

const testOf = (text) => parseFor([text]).policies[0].spec.rules[0].when;

test.each(["Ready='False'", 'Ready="False"', "'Ready=False'", "'Ready'='False'", "'Ready'=False"])(
  "the quotes in condition=%s do not count",
  (argument) => {
    expect(testOf(`condition=${argument}`)).toBe(testOf("condition=Ready=False"));
  },
);

test("empty brackets are the first item, as to kubectl", () => {
  const object = { status: { ingress: [{ ip: "a" }, { ip: "b" }] } };
  expect(findJsonPath(parseJsonPath("{.status.ingress[].ip}"), object, { spend() {} })).toEqual(["a"]);
});
