import { expect, test } from "vitest";
import { assertReady, check, formatReport, UsageError } from "../index.ts";
import { FORMATS, render } from "./render.ts";
import { PLAIN } from "./style.ts";

const passed = await check({ local: true, files: ["examples/shop.yaml"], policyFolder: false, env: {} });

test.each(FORMATS.filter((format) => format !== "prometheus"))("gives %s as the command does", async (format) => {
  expect(formatReport(passed, format)).toBe(await render(passed, format, PLAIN));
});

test("gives a table by default, and names the formats for one that it lacks", () => {
  expect(formatReport(passed)).toMatch(/^NAME +STATUS[\s\S]*\nReady: 5 of 5 ready\n$/);
  expect(() => formatReport(passed, "toString")).toThrow(UsageError);
  expect(() => formatReport(passed, "text")).toThrow("give one of table, wide");
});

test("assertReady lets a pass through, and says what could not be read", () => {
  expect(() => assertReady(passed)).not.toThrow();
  const report = { ...passed, ready: false, outcome: "unreachable", message: "no answer", errors: ["refused"] };
  expect(() => assertReady(report)).toThrow(new Error("Unreachable: no answer\n\nerror: refused"));
});
