import { cached } from "@kready/basics";
import { isCelError } from "../expression/cel.ts";
import { Budget, jsonOf } from "../expression/compile.ts";
import type { Trace, TracedCandidate, TracedRule } from "../model/verdict.ts";
import type { CompiledTest } from "./compile-policy.ts";
import type { Judgement } from "./judgement.ts";
import { isSecret } from "./secrets.ts";

/** Records a trace. There is none unless the host asks for it. */
export class Tracer {
  readonly candidates: TracedCandidate[] = [];
  readonly guards: string[] = [];
  private readonly rules: TracedRule[] = [];
  private readonly warnings: TracedRule[] = [];
  /** Inside a macro, one path such as `statusOf(pod)` has a value for each item. */
  private reads = new Map<string, Set<unknown>>();

  /** Starts to collect what a rule reads. */
  begin(judgement: Judgement): void {
    this.reads = new Map();
    let justAdded: string | undefined;
    judgement.onRead = (path, result) => {
      // How a related entry's `where` sifted its candidates is not the rule's reading.
      if (judgement.item !== undefined) return;
      // `has(spec.a)` passes through `spec`, but learns nothing else of it.
      if (justAdded && path.startsWith(`has(${justAdded}.`)) this.reads.delete(justAdded);
      justAdded = this.reads.has(path) ? undefined : path;
      const value = jsonOf(result, new Budget());
      const hidden = isSecret(judgement.object) && typeof value !== "boolean" && value !== undefined;
      cached(this.reads, path, () => new Set()).add(isCelError(value) ? undefined : hidden ? "<redacted>" : value);
    };
  }

  end(
    judgement: Judgement,
    { name, source, policy }: CompiledTest,
    outcome: TracedRule["outcome"],
    list: "rules" | "warnings" = "rules",
  ): void {
    judgement.onRead = undefined;
    this[list].push({
      policy: policy.metadata.name,
      rule: name,
      when: source,
      outcome,
      reads: [...this.reads].flatMap(([path, values]) =>
        distinct(values).map((value) => (value === undefined ? { path } : { path, value })),
      ),
    });
  }

  trace(): Trace {
    return {
      candidates: this.candidates,
      rules: this.rules,
      guards: this.guards,
      ...(this.warnings.length > 0 && { warnings: this.warnings }),
    };
  }
}

function distinct(values: ReadonlySet<unknown>): unknown[] {
  if (values.size === 1) return [...values];
  return [...new Map(Array.from(values, (value) => [JSON.stringify(value), value])).values()];
}
