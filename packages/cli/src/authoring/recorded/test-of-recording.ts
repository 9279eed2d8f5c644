import { asMap, identityOf, type JsonMap, mergePatch, patchBetween, qualifiedName } from "@kready/basics";
import type { Engine, Verdict } from "@kready/engine";
import { UsageError } from "../../model/usage-error.ts";
import type { Replay } from "../../recording/replay.ts";
import { toYaml } from "../../system/to-yaml.ts";
import { capture } from "../scaffold/capture.ts";
import { type Choice, type State, statesOf } from "./states-of.ts";

type Related = State["related"];

/** The most times that one state is judged again, to learn which related objects it can do without. */
const MOST_TRIES = 300;

/** A HealthPolicyTest, as YAML, whose one case has an object's recorded states and what the policies make of each. */
export async function testOfRecording(replay: Replay, engine: Engine, choice: Choice): Promise<string> {
  if (!/^[^/]+\/[^/]+$/.test(choice.object)) throw new UsageError("--case takes TYPE/NAME, such as deploy/web");
  const states = await statesOf(replay, engine, choice);
  const [{ kindInfo, object: first }] = states as [State];
  const { asked } = choice;
  let before: { object?: JsonMap; related: string; expect?: string } = { related: "" };
  const steps = states.flatMap(({ now, ...state }) => {
    const object = trimmed(state.object);
    const judge = (others: Related): Verdict =>
      engine.evaluate(object, { now, kindInfo, asked, related: ({ entry }) => others[entry] });
    const related = fewest(
      mapLists(state.related, (objects) => objects.map(trimmed)),
      judge,
    );
    const { status, reason } = judge(related);
    const expect = { status, reason };
    const patch = asMap(patchBetween(before.object, object));
    const step = {
      now: now.toISOString(),
      ...(before.object ? Object.keys(patch).length > 0 && { patch } : { object }),
      ...(JSON.stringify(related) !== before.related && { related }),
      expect,
    };
    const isNews = "patch" in step || JSON.stringify(expect) !== before.expect;
    if (isNews) before = { object, related: JSON.stringify(related), expect: JSON.stringify(expect) };
    return isNews ? [step] : [];
  });
  const cases = [{ name: `${qualifiedName(identityOf(first))}, as it was recorded`, kindInfo, asked, steps }];
  return toYaml({ apiVersion: "kready/v1", kind: "HealthPolicyTest", cases });
}

function trimmed(object: JsonMap): JsonMap {
  const { resourceVersion: _version, ...metadata } = asMap(object.metadata);
  return capture({ ...object, metadata });
}

/** As little of the related objects as gives the same verdict. They are left out by ever smaller parts, and then their fields. */
function fewest(related: Related, judge: (related: Related) => Verdict): Related {
  const outcomeOf = ({ status, reason, rule }: Verdict): string => [status, reason, rule].join();
  const wanted = outcomeOf(judge(related));
  let [kept, tries] = [related, 0];
  for (const entry of Object.keys(related)) {
    for (let size = related[entry]?.length ?? 0; size > 0; size = Math.floor(size / 2)) {
      for (let start = 0; start < (kept[entry]?.length ?? 0) && tries++ < MOST_TRIES; ) {
        const without = { ...kept, [entry]: kept[entry]?.toSpliced(start, size) ?? [] };
        if (outcomeOf(judge(without)) === wanted) kept = without;
        else start += size;
      }
    }
  }
  for (const entry of Object.keys(related)) {
    for (const [index, object] of (kept[entry] ?? []).entries()) {
      for (const patch of removalsIn(object)) {
        const objects = kept[entry] ?? [];
        const smaller = { ...kept, [entry]: objects.with(index, asMap(mergePatch(objects[index], patch))) };
        if (tries++ < MOST_TRIES && outcomeOf(judge(smaller)) === wanted) kept = smaller;
      }
    }
  }
  return kept;
}

/** A merge patch for each field of a spec, a status or the metadata, which takes it away. */
function removalsIn(object: JsonMap): JsonMap[] {
  return ["spec", "status", "metadata"].flatMap((part) =>
    Object.keys(asMap(object[part])).flatMap((key) => (key === "name" ? [] : [{ [part]: { [key]: null } }])),
  );
}

function mapLists(related: Related, change: (objects: readonly JsonMap[]) => JsonMap[]): Related {
  return Object.fromEntries(Object.entries(related).map(([entry, objects]) => [entry, change(objects)]));
}
