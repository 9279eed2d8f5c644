import type { PolicyRule, TestCase } from "@kready/engine/authoring";
import { dump } from "js-yaml";
import { wrap } from "../../system/fit.ts";
import type { Draft } from "./draft.ts";
import type { Subject } from "./subject.ts";

/** Where the schemas for editors are kept, beside the policies. */
export const SCHEMA_FOLDER = ".schemas";

const WIDTH = 100;

const head = (schema: string, kind: string): string[] => [
  `# yaml-language-server: $schema=./${SCHEMA_FOLDER}/${schema}.schema.json`,
  "apiVersion: kready/v1",
  `kind: ${kind}`,
];

/** YAML lines, with everything below `flowLevel` on one line. */
function yaml(value: unknown, flowLevel = -1): string[] {
  return dump(value, { lineWidth: -1, noRefs: true, skipInvalid: true, quotingType: '"', flowLevel })
    .replace(/\n$/, "")
    .split("\n");
}

const indent = (lines: readonly string[]): string[] => lines.map((line) => line && `  ${line}`);
const comments = (notes: readonly (string | undefined)[]): string[] =>
  notes.flatMap((note) => (note ? wrap(note, WIDTH).map((line) => `# ${line}`) : []));

/** A policy file: a draft's rules, or else the name of the policy to extend. `notes` stand above them. */
export function policyText(name: string, subject: Subject, body: Draft | string, notes: readonly string[]): string {
  const { group, kind } = subject;
  const spec = [
    ...yaml({ description: `What ready means for the kind ${kind}.` }),
    ...yaml({ match: [{ group, kind }] }, 2),
    ...comments(notes),
    ...(typeof body === "string" ? extension(body) : [...variableLines(body), "rules:", ...indent(ruleLines(body))]),
  ];
  return [...head("health-policy", "HealthPolicy"), ...yaml({ metadata: { name } }), "spec:", ...indent(spec), ""].join(
    "\n",
  );
}

function extension(base: string): string[] {
  const rule = { name: "degraded", when: "isTrue('Degraded')", status: "Degraded" };
  return [
    ...yaml({ extends: base }),
    `# Rules here are tried before those that \`kready policies ${base}\` prints.`,
    ...yaml({ rules: [rule] }).map((line) => `# ${line}`),
  ];
}

/** Of several conditions, a part that is not true says more than the summary, and one with words more than one without. */
function variableLines({ required }: Draft): string[] {
  if (required.length < 2) return [];
  const [summary, ...parts] = required.map((type) => `'${type}'`);
  const variables = {
    unmet: `[${[...parts, summary].join(", ")}].filter(name, !isTrue(name))`,
    blocker: `(variables.unmet.filter(name, condition(name).message != '') + variables.unmet + [${summary}])[0]`,
  };
  return [...comments(["The condition to report while it is not ready."]), ...yaml({ variables })];
}

function ruleLines({ objections, signs, required, gaps }: Draft): string[] {
  const blocker = required.length > 1 ? "condition(variables.blocker)" : required[0] && `condition('${required[0]}')`;
  const when = signs.map((sign) => sign.when).join(" && ");
  const standing = signs
    .map(({ message }) => message)
    .join(", ")
    .replace(/^(the|it) /, (word) => word[0]?.toUpperCase() + word.slice(1));
  const waiting: PolicyRule = {
    name: "waiting",
    status: "Progressing",
    reason: blocker && `\${${blocker}.reason}`,
    message: blocker ? `${standing}. \${${blocker}.message}` : standing,
  };
  const ready =
    when.length < WIDTH
      ? yaml([{ name: "ready", when, status: "Ready" }])
      : [
          "- name: ready",
          "  when: >-",
          ...signs.map((sign, index) => `    ${index > 0 ? "&& " : ""}${sign.when}`),
          "  status: Ready",
        ];
  return [
    ...objections.flatMap(({ rule, note }) => [...comments([note]), ...yaml([rule])]),
    ...comments(signs.map(({ guess }) => guess)),
    ...ready,
    ...comments(gaps),
    ...yaml([waiting]),
  ];
}

/** A test file. Examples are written compactly, and samples as kubectl prints them. */
export function testText(examples: readonly TestCase[], samples: readonly TestCase[]): string {
  const linesOf = ({ expect, ...rest }: TestCase, flowLevel: number): string[] => [
    ...yaml([rest], flowLevel),
    ...indent(yaml({ expect }, 1)),
  ];
  const cases = [
    ...examples.flatMap((each) => linesOf(each, 3)),
    ...comments([
      samples.length > 0 ? "Each sample expects what the policy first said of it. Check that it is right." : "",
    ]),
    ...samples.flatMap((each) => linesOf(each, -1)),
  ];
  return [...head("health-policy-test", "HealthPolicyTest"), "cases:", ...indent(cases), ""].join("\n");
}
