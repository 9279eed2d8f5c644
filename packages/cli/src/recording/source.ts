import { identityOf, type JsonMap } from "@kready/basics";
import type { Demand, WaitEvent } from "@kready/engine";

/** An event that answers a demand. */
export type Answer = Extract<WaitEvent, { readonly id: string }>;

const keyOf = (object: JsonMap): string => `${identityOf(object).namespace}/${identityOf(object).name}`;

/** A demand of the recorded run, and what its answers so far come to. */
export class Source {
  readonly demand: Demand;
  readonly objects = new Map<string, JsonMap>();
  /** The answer that says how it stands: that it is listing, listed or lost, or what a probe last found. */
  last: Answer | undefined;
  private targets: Answer | undefined;

  constructor(demand: Demand) {
    this.demand = demand;
  }

  note(answer: Answer): void {
    if (answer.type === "listing") this.objects.clear();
    if (answer.type === "objects") for (const object of answer.objects) this.objects.set(keyOf(object), object);
    else if (answer.type === "deleted") this.objects.delete(keyOf(answer.object));
    else if (answer.type === "targets") this.targets = answer;
    else if (answer.type !== "clock") this.last = answer;
  }

  /** The answers that bring somebody who has heard none of them up to date. */
  recap(): Answer[] {
    const { last, targets, demand } = this;
    if (!last || demand.kind !== "feed" || last.type === "lost") return last ? [last] : [];
    const { id } = demand;
    const objects: Answer = { type: "objects", id, objects: [...this.objects.values()] };
    return [{ type: "listing", id }, ...(targets ? [targets] : []), objects, ...(last.type === "listed" ? [last] : [])];
  }
}
