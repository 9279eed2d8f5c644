import { suggest } from "@kready/basics";
import { SyntaxProblem } from "../expression/ast.ts";
import { checkNames } from "../expression/check-names.ts";
import { parseJsonPath } from "../expression/parse-json-path.ts";
import { OBJECT_FUNCTIONS, OBJECT_VARIABLES } from "../expression/vocabulary.ts";
import type { Policy } from "../model/documents.ts";

/** What `--for` asks. */
export interface Conditions {
  /** The objects must be gone. */
  readonly deleted: boolean;
  /** One policy for each condition. It is met when the policy's verdict is `Ready`. */
  readonly policies: readonly Policy[];
}

const FORMS = "condition=TYPE[=VALUE], jsonpath=PATH[=VALUE], cel=EXPR, create or delete";

/** Compiles the forms of `--for` to ordinary policies, or says what is wrong with one. */
export function parseFor(written: readonly string[]): Conditions | string {
  const deleted = written.some((text) => text.toLowerCase() === "delete");
  if (deleted && written.length > 1) return "--for=delete cannot hold together with another --for";
  const policies = policiesFor(deleted ? [] : written, "--for", (text) => {
    const [form, argument = ""] = splitOnce(text);
    return testFor(form.toLowerCase(), argument);
  });
  return typeof policies === "string" ? policies : { deleted, policies };
}

/** The same for the expressions of `--require`. */
export function parseRequire(written: readonly string[]): Policy[] | string {
  return policiesFor(written, "--require", celTest);
}

function policiesFor(written: readonly string[], flag: string, parse: (text: string) => Test): Policy[] | string {
  const policies: Policy[] = [];
  for (const text of written) {
    try {
      policies.push(policyFor(text, flag, parse(text)));
    } catch (error) {
      if (!(error instanceof SyntaxProblem)) throw error;
      return `${flag}=${text}: ${error.message}`;
    }
  }
  return policies;
}

interface Test {
  readonly when: string;
  /** Says what there is instead. */
  readonly found: string;
  /** A stale status does not meet it. */
  readonly mindsStaleness?: boolean;
}

function policyFor(text: string, flag: string, { when, found, mindsStaleness }: Test): Policy {
  return {
    apiVersion: "kready/v1",
    kind: "HealthPolicy",
    metadata: { name: text },
    origin: { source: flag },
    spec: {
      match: [{ group: "*", kind: "*" }],
      staleness: mindsStaleness ? "check" : "ignore",
      // Final, so that being deleted does not hide the answer.
      rules: [
        { name: "met", when, status: "Ready", final: true },
        { name: "unmet", status: "Progressing", message: found, final: true },
      ],
    },
  };
}

function testFor(form: string, argument: string): Test {
  if (form === "create" && argument === "") return { when: "true", found: "" };
  if (form === "condition" && argument) return { ...conditionTest(argument), mindsStaleness: true };
  if (form === "jsonpath" && argument) return jsonPathTest(argument);
  if (form === "cel" && argument) return celTest(argument);
  throw new SyntaxProblem(`expected ${FORMS}${suggest(form, ["condition", "jsonpath", "create", "delete"])}`, 0);
}

function celTest(source: string): Test {
  const vocabulary = { variables: OBJECT_VARIABLES, functions: OBJECT_FUNCTIONS, namespaces: {} };
  const [problem] = checkNames(source, "expression", vocabulary).problems;
  if (problem) throw new SyntaxProblem(`${problem.message} (column ${problem.at + 1})`, problem.at);
  return { when: source, found: "it is false" };
}

function conditionTest(argument: string): Test {
  // cmd.exe leaves single quotes in place: around the type, the value or both together.
  const parts = splitOnce(argument).map((part) => part && unquoted(part));
  const [type = "", value = "true"] = /^['"]/.test(parts[0] ?? "") ? splitOnce(unquoted(argument)) : parts;
  if (type === "") throw new SyntaxProblem("the condition has no type", 0);
  const named = `jsonPath('.status.conditions[*].type').filter(t, string(t).lowerAscii() == ${literal(type.toLowerCase())})`;
  return {
    when: `${named}.exists(t, !condition(t).stale && condition(t).status.lowerAscii() == ${literal(value.toLowerCase())})`,
    found: `it is \${${named}.first().optMap(t, condition(t).stale ? 'stale' : condition(t).status).orValue('absent')}`,
  };
}

function jsonPathTest(argument: string): Test {
  // The "=" of a filter is inside brackets; the one before the value is not.
  const [, written = "", value] = /^((?:\[[^\]]*\]|[^=[])*)(?:=(.*))?$/s.exec(argument) ?? [];
  // Quotes arrive when the shell does not take them off, as cmd.exe does not.
  const whole = /^['"]/.test(written) && !/['"]$/.test(written);
  const path = whole ? written.slice(1) : unquoted(written);
  parseJsonPath(path);
  if (value === "") throw new SyntaxProblem("the value after = is empty", 0);
  const matches = `jsonPath(${literal(path)})`;
  const found = `found \${kind == 'Secret' ? 'something else' : ${matches}}`;
  if (value === undefined) return { when: `size(${matches}) > 0`, found: "found nothing" };
  const wanted = literal(unquoted(whole ? value.slice(0, -1) : value).trim());
  const same = `type(v) in [string, int, double, bool] && string(v).trim() == ${wanted}`;
  return { when: `cel.bind(found, ${matches}, size(found) > 0 && found.all(v, ${same}))`, found };
}

function splitOnce(text: string): [string, string | undefined] {
  const at = text.indexOf("=");
  return at < 0 ? [text, undefined] : [text.slice(0, at), text.slice(at + 1)];
}

function unquoted(text: string): string {
  return text.replace(/^(['"])(.*)\1$/s, "$2");
}

function literal(text: string): string {
  return JSON.stringify(text);
}
