import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { cached, groupOf } from "@kready/basics";
import { parse } from "yaml";
import { TYPE_NAMES } from "../../../packages/engine/src/expression/check-names.ts";
import type { AdminClient, ApiObject } from "../admin-client.ts";

/** What the expressions of an entry say. Flux waits on `Error` as it does on `InProgress`. */
export type FluxAnswer = "Current" | "Failed" | "InProgress" | `Error: ${string}`;

/** CEL's own functions and macros, and those of the optional types and the strings, sets and encoders extensions. */
const IN_FLUX = new Set(
  (
    "all exists exists_one map filter size int uint double string bytes bool dyn type timestamp duration contains " +
    "startsWith endsWith matches getFullYear getMonth getDate getDayOfMonth getDayOfWeek getDayOfYear getHours " +
    "getMinutes getSeconds optMap optFlatMap or orValue hasValue value optional.of optional.none optional.ofNonZeroValue " +
    "charAt indexOf lastIndexOf lowerAscii upperAscii replace split join substring trim format strings.quote " +
    "sets.contains sets.equivalent sets.intersects base64.encode base64.decode"
  ).split(" "),
);
const TEXT_OR_COMMENT = /'(?:\\.|[^'\\])*'|\/\/.*/g;
const GROUP = "exports.example.com";
/** The server gives up on a policy that takes it half a minute to compile, so each holds about this many characters. */
const POLICY_SIZE = 12_000;
const AT_ONCE = 4;

const CRD = {
  apiVersion: "apiextensions.k8s.io/v1",
  kind: "CustomResourceDefinition",
  metadata: { name: `trials.${GROUP}` },
  spec: {
    group: GROUP,
    scope: "Cluster",
    names: { kind: "Trial", plural: "trials" },
    versions: [
      {
        name: "v1",
        served: true,
        storage: true,
        schema: { openAPIV3Schema: { type: "object", "x-kubernetes-preserve-unknown-fields": true } },
      },
    ],
  },
};

/**
 * A Flux expression as one of an admission policy. Its variables become fields of `object.subject`, so that one which is
 * absent is an error here too. Throws if it calls what the API server has and Flux lacks.
 */
function forAdmission(source: string): string {
  const code = source.replace(TEXT_OR_COMMENT, "");
  const bound = Array.from(
    code.matchAll(/\.(?:all|exists|exists_one|map|filter|optMap|optFlatMap)\((\w+),/g),
    ([, name]) => name,
  );
  const notVariables = new Set([...bound, ...TYPE_NAMES, "true", "false", "null", "in"]);
  const word = RegExp(
    `${TEXT_OR_COMMENT.source}|(\\.\\??)?\\b((?:(?:optional|sets|strings|base64)\\.)?[A-Za-z_]\\w*)(\\()?`,
    "g",
  );
  return source.replace(word, (text, dot, name, called) => {
    if (called && name !== "has" && !IN_FLUX.has(name)) throw new Error(`Flux lacks ${name}()`);
    return !name || dot || called || notVariables.has(name) ? text : `object.subject.${name}`;
  });
}

/** The first validation that does not hold is the answer. Entry -1 shows that the policy is in force. */
function admissionPolicy(name: string, entries: readonly ApiObject[]): object[] {
  const validations = [...entries.entries(), [-1, { current: "true" }] as const].flatMap(([index, entry]) =>
    Object.entries({ InProgress: entry.inProgress, Failed: entry.failed, Current: entry.current })
      .filter(([, source]) => source)
      .map(([answer, source]) => ({
        expression: `object.entry != ${index} || !(\n${forAdmission(source)}\n)`,
        message: `answer=${answer}`,
      })),
  );
  const head = { apiVersion: "admissionregistration.k8s.io/v1", metadata: { name } };
  const resourceRules = [{ apiGroups: [GROUP], apiVersions: ["v1"], operations: ["CREATE"], resources: ["trials"] }];
  const matchConstraints = { resourceRules, objectSelector: { matchLabels: { policy: name } } };
  return [
    { ...head, kind: "ValidatingAdmissionPolicy", spec: { matchConstraints, validations } },
    { ...head, kind: "ValidatingAdmissionPolicyBinding", spec: { policyName: name, validationActions: ["Deny"] } },
  ];
}

/** What an export for Flux says of each object, by the API server's cel-go. Nothing for a kind that has no entry. */
export async function runCel(
  plane: AdminClient,
  text: string,
  objects: readonly ApiObject[],
): Promise<(FluxAnswer | undefined)[]> {
  const entries: ApiObject[] = parse(text).spec.healthCheckExprs;
  const byKind = new Map(entries.map((entry) => [`${groupOf(entry.apiVersion)}/${entry.kind ?? ""}`, entry]));
  const run = randomUUID();
  const policies: { name: string; entries: ApiObject[] }[] = [];
  function place(entry: ApiObject): { policy: string; index: number } {
    let last = policies.at(-1);
    if (!last || JSON.stringify([...last.entries, entry]).length > POLICY_SIZE) {
      last = { name: `${run}-${policies.length}`, entries: [] };
      policies.push(last);
    }
    return { policy: last.name, index: last.entries.push(entry) - 1 };
  }
  // Many entries differ only in their comments.
  const byCode = new Map<string, ReturnType<typeof place>>();
  const places = objects.map(({ apiVersion = "", kind }) => {
    const entry = byKind.get(`${groupOf(apiVersion)}/${kind}`) ?? byKind.get(`${groupOf(apiVersion)}/`);
    return entry && cached(byCode, `${entry.current}${entry.failed}`.replace(/^ *\/\/.*/gm, ""), () => place(entry));
  });

  async function ask(policy: string, entry: number, subject: unknown): Promise<FluxAnswer> {
    const metadata = { name: "trial", labels: { policy } };
    const trial = { apiVersion: `${GROUP}/v1`, kind: "Trial", metadata, entry, subject };
    const refusal = await plane.api("POST", `/apis/${GROUP}/v1/trials?dryRun=All`, trial).then(
      () => "answer=InProgress",
      ({ message }) => message as string,
    );
    const [, error] = /resulted in error: ([^"]*)/.exec(refusal) ?? [];
    const [, answer] = /answer=(\w+)/.exec(refusal) ?? [];
    if (!error && !answer) throw new Error(refusal);
    return error ? `Error: ${error}` : (answer as FluxAnswer);
  }

  await plane.apply(CRD);
  const refusals: string[] = [];
  for (const { name, entries } of policies) {
    const policy = admissionPolicy(name, entries);
    // The server's answer quotes each expression in full.
    await plane.apply(policy).catch(({ message }) => refusals.push(...(message.match(/ERROR: [^^]*\^/g) ?? [message])));
  }
  if (refusals.length > 0) throw new Error([...new Set(refusals)].join("\n").replaceAll("\\n", "\n"));
  const deadline = Date.now() + 200_000;
  for (const { name } of policies) {
    while ((await ask(name, -1, {})) !== "Current") {
      if (Date.now() > deadline) throw new Error("the admission policies did not come into force");
      await sleep(200);
    }
  }
  const answers = new Array<FluxAnswer | undefined>(objects.length).fill(undefined);
  const queue = places.entries();
  async function work(): Promise<void> {
    for (const [index, at] of queue) if (at) answers[index] = await ask(at.policy, at.index, objects[index]);
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  return answers;
}
