// Runs the CEL specification's conformance data, from @bufbuild/cel-spec, through our parser and compiler.
import { getConformanceSuite } from "@bufbuild/cel-spec/testdata/tests.js";
import { describe, expect, test } from "vitest";
import { isCelError, isCelList, isCelMap, isCelType, isCelUint } from "./cel.ts";
import { Budget, compileExpression } from "./compile.ts";
import { stockMap, stockUint } from "./stock.ts";
import { ListValue } from "./values.ts";

const SUITES = [
  ...["optionals", "bindings_ext", "string_ext", "encoders_ext", "parse"],
  ...[
    "basic",
    "logic",
    "macros",
    "macros2",
    "lists",
    "fields",
    "string",
    "comparisons",
    "integer_math",
    "fp_math",
    "plumbing",
    "timestamps",
  ],
];

const NO_MESSAGES = "it builds or reads a protocol buffer message, and policies only see JSON";

/** Why a case is left out, if it is. */
function reasonToSkip(original) {
  if (/TestAllTypes|google\.protobuf\.\w+\s*\{|NestedTestAllTypes/.test(original.expr)) return NO_MESSAGES;
  if (Object.values(original.bindings).some(({ kind }) => kind.value.kind.case === "objectValue")) return NO_MESSAGES;
  if (Object.keys(original.bindings).some((name) => name.includes(".")))
    return "our variables have no dots in their names";
}

function fromProto({ kind }) {
  if (kind.case === "nullValue") return null;
  if (kind.case === "uint64Value") return stockUint(kind.value);
  if (kind.case === "listValue") return new ListValue(kind.value.values.map(fromProto), false);
  if (kind.case === "typeValue") return `type ${kind.value}`;
  if (kind.case !== "mapValue") return kind.value;
  return stockMap(new Map(kind.value.entries.map(({ key, value }) => [fromProto(key), fromProto(value)])));
}

function plain(value) {
  if (isCelUint(value)) return { uint: value.value };
  if (isCelList(value)) return Array.from(value, plain);
  if (isCelMap(value)) return new Map(Array.from(value, ([key, item]) => [plain(key), plain(item)]));
  if (value instanceof Uint8Array) return { bytes: [...value] };
  return isCelType(value) ? `type ${value.name}` : value;
}

function run({ expr, bindings }) {
  const variable = (name) => (Object.hasOwn(bindings, name) ? () => fromProto(bindings[name].kind.value) : undefined);
  return compileExpression(expr, { variable, function: () => undefined })(new Budget());
}

describe.each(SUITES)("%s", (name) => {
  const suite = getConformanceSuite().suites.find((each) => each.name === name);
  for (const section of suite.suites) {
    const cases = section.tests.filter((each) => !reasonToSkip(each.original));
    if (cases.length === 0) continue;
    test(`${section.name}: ${cases.length} of ${section.tests.length} cases`, () => {
      for (const { name: label, original } of cases) {
        const result = run(original);
        const { case: kind, value } = original.resultMatcher;
        const wanted = kind === "evalError" ? "an error" : value ? plain(fromProto(value.result ?? value)) : true;
        const got = isCelError(result) ? (kind === "evalError" ? "an error" : result.message) : plain(result);
        expect.soft(got, `${name}/${section.name}/${label}: ${original.expr}`).toEqual(wanted);
      }
    });
  }
});
