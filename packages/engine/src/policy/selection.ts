import { type CelError, isCelError, type Result } from "../expression/cel.ts";
import { ListValue, ObjectValue, Optional } from "../expression/values.ts";
import { EMPTY, type Mapped, remap } from "./remap.ts";
import { Sums } from "./sums.ts";

/**
 * The objects of one related entry. A loop keeps it from one judgement of their owner to the next, so that only the
 * candidates that have changed are tested and judged again.
 */
export class Selection<Scope> {
  objects: readonly unknown[] = [];
  readonly sums = new Sums();
  /** Each name that the test has read beside its candidate, with the value that it had. */
  readonly inputs = new Map<(scope: Scope) => Result, Result>();
  private terms = "";
  private tested: Mapped<unknown, boolean | CelError> = EMPTY;

  /** Forgets the earlier tests, unless they were made on these terms and all that they read is as it was. */
  revalidate(terms: string, scope: Scope): void {
    const holds = terms === this.terms && [...this.inputs].every(([read, value]) => isSame(read(scope), value));
    this.terms = terms;
    if (!holds) this.forgetTests();
  }

  forgetTests(): void {
    this.tested = EMPTY;
    this.inputs.clear();
  }

  /** Keeps the candidates that pass the test. Gives its first error, if it has any. */
  select(candidates: readonly unknown[], test: (candidate: unknown) => boolean | CelError): CelError | undefined {
    const tested = remap(candidates, this.tested, test);
    const error = tested.added.find(isCelError);
    const hasChanged = this.tested === EMPTY || tested.added.includes(true) || tested.removed.includes(true);
    if (hasChanged) this.objects = candidates.filter((_, index) => tested.results[index] === true);
    this.tested = error ? EMPTY : tested;
    return error;
  }
}

/** `related.NAME`: a list that knows its selection, and so the sums of its verdicts. */
export class RelatedList extends ListValue {
  readonly sums: Sums;

  constructor({ objects, sums }: Pick<Selection<never>, "objects" | "sums">) {
    super(objects, true);
    this.sums = sums;
  }
}

/** The list of an optional entry, some or all of whose objects cannot be had. */
export class PartialList extends RelatedList {}

/** Whether two values are the same at a glance. Equal maps and lists that were made twice are not. */
function isSame(a: Result | undefined, b: Result | undefined): boolean {
  if (a instanceof Optional && b instanceof Optional) return isSame(a.value, b.value);
  if (a instanceof ObjectValue && b instanceof ObjectValue) return a.raw === b.raw;
  return a instanceof ListValue && b instanceof ListValue ? a.items === b.items : a === b;
}
