import type { Policy } from "@kready/engine";
import { loadFile, type TestCase } from "@kready/engine/authoring";
import { UsageError } from "../../model/usage-error.ts";
import { BUILTIN, linkLayers } from "../../run/load-layers.ts";
import { asJudged, blankCase, exampleCases, sampleCases } from "./draft-cases.ts";
import { draftRules } from "./draft-rules.ts";
import { policyText, testText } from "./draft-text.ts";
import type { Subject } from "./subject.ts";
import { type Survey, survey } from "./survey.ts";

/** A new policy and its test. */
export interface Scaffold {
  readonly policyText: string;
  readonly testText: string;
  /** The policy, as loaded from its text. */
  readonly policies: readonly Policy[];
  /** What the author should know or check. */
  readonly notes: readonly string[];
  readonly samples: readonly TestCase[];
}

/** What to call the policy, and how to start it. */
export interface ScaffoldOptions {
  readonly name: string;
  /** The file that it will be in. */
  readonly source: string;
  /** Write rules even where a built-in policy has some. */
  readonly fromScratch?: boolean;
  readonly now: Date;
}

/** Drafts a policy and its test. */
export function scaffold(subject: Subject, { name, source, fromScratch, now }: ScaffoldOptions): Scaffold {
  const found = survey(subject);
  const base = (fromScratch ? undefined : builtinFor(subject)) ?? (found.statusless ? "configuration" : undefined);
  const body = base ?? draftRules(found, subject.statusSubresource !== false);
  const limits = base ? [] : stalenessNotes(subject, found);
  const text = policyText(name, subject, body, limits);
  const { policies, diagnostics } = loadFile(text, source);
  if (diagnostics.length > 0) {
    throw new UsageError(
      `no policy can be written for this kind: ${diagnostics.map(({ message }) => message).join("; ")}`,
    );
  }
  const engine = linkLayers([BUILTIN, { policies, gates: [] }]);
  const samples = sampleCases(subject, engine, now);
  const examples =
    typeof body === "string" ? [asJudged(blankCase(subject), engine)] : exampleCases(subject, body, found);
  const notes =
    typeof body === "string"
      ? [
          `It extends the built-in policy "${body}".${fromScratch || found.statusless ? "" : " For rules of its own, use --from-scratch."}`,
        ]
      : [...body.signs.flatMap(({ guess }) => guess ?? []), ...body.gaps, ...limits];
  return { policyText: text, testText: testText(examples, samples), policies, notes, samples };
}

/** A built-in policy knows the controller, and a draft would take its place knowing only the shape of the status. */
function builtinFor(subject: Subject): string | undefined {
  const { trace } = linkLayers([BUILTIN]).evaluate(blankCase(subject).object, { trace: true });
  const specific = trace?.candidates.filter(({ match }) => match !== "*/*") ?? [];
  const [best] = specific;
  const entries = BUILTIN.policies.find(({ metadata }) => metadata.name === best?.policy)?.spec.match;
  if (!entries?.some(({ group, kind, when }) => `${group}/${kind}` === best?.match && when !== undefined))
    return best?.policy;
  throw new UsageError(
    `the built-in policy "${best?.policy}" judges only some objects of kind ${subject.kind}, so one policy cannot extend it for all; ` +
      `copy it with \`kready policies ${best?.policy}\`, or start afresh with --from-scratch`,
  );
}

function stalenessNotes({ statusSubresource }: Subject, { generation }: Survey): string[] {
  if (statusSubresource !== false && (generation.inStatus || generation.inConditions)) return [];
  const cause = statusSubresource === false ? "The kind has no status subresource" : "No observedGeneration was found";
  return [`${cause}, so a status left from an earlier spec can pass. After a change, wait with --stable-for.`];
}
