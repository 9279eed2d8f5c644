import { ListValue } from "../expression/values.ts";
import type { Verdict } from "../model/verdict.ts";
import type { CompiledPolicy } from "./compile-policy.ts";
import type { Judgement } from "./judgement.ts";

/** The verdicts on the related objects that pass their warnings and their provisional Ready on to this one. */
export function readParts({ parts }: CompiledPolicy, judgement: Judgement): Verdict[] {
  return parts.flatMap((read) => {
    const objects = read(judgement);
    return objects instanceof ListValue ? objects.items.map((object) => judgement.verdictOf(object)) : [];
  });
}
