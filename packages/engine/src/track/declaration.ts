import { asMap, asText, STATUSES } from "@kready/basics";
import { findUnapplied, type Manifest, type Unapplied } from "../manifest/find-unapplied.ts";
import type { ResourceType } from "../model/demand.ts";
import type { Verdict } from "../model/verdict.ts";
import { Entry } from "../store/entry.ts";
import type { Reader } from "../store/reader.ts";
import type { TrackContext } from "./context.ts";

/** What takes the place of a plain NotFound. */
export type Ending = Partial<Pick<Verdict, "status" | "reason" | "message" | "pending">>;

/** Where an object is missed, and by whom. */
export interface Absence {
  readonly type?: ResourceType;
  readonly namespace?: string;
  readonly reader: Reader;
  /** What ended before this time was an earlier object. */
  readonly after?: string;
}

/** The manifest of a named object. */
export class Declaration {
  private readonly manifest: Manifest;
  /** An owner is judged again at each change of a Pod, and compared only when it changes itself. */
  private last: { readonly metadata: unknown; readonly unapplied?: Unapplied } | undefined;

  constructor(manifest: Manifest) {
    this.manifest = manifest;
  }

  unappliedIn(entry: Entry, { engine, verdicts }: TrackContext): Unapplied | undefined {
    const { object } = entry;
    if (!this.last || this.last.metadata !== object.metadata) {
      const options = verdicts.optionsFor(entry);
      const unapplied = findUnapplied(
        this.manifest,
        object,
        (trait, item) => engine.read(object, `manifest.${trait}`, { ...options, item })?.value === true,
      );
      this.last = { metadata: object.metadata, unapplied };
    }
    return this.last.unapplied;
  }

  /** What its policy's `whenAbsent` says of an object that does not exist. */
  ending({ type, namespace, reader, after = "" }: Absence, { verdicts }: TrackContext): Ending {
    const { object, appliedAt = after } = this.manifest;
    const entry = new Entry({ ...object, metadata: { ...asMap(object.metadata), namespace } }, type);
    const reading = verdicts.read(entry, "whenAbsent", { reader, decides: true, item: { appliedAt } });
    if (reading?.pending) return { pending: true };
    if (reading?.error) return { status: "Unknown", reason: "RuleError", message: reading.error };
    const { status: word, reason, message } = asMap(reading?.value);
    const status = STATUSES.find((each) => each === word);
    return status ? { status, reason: asText(reason) || status, message: asText(message) } : {};
  }
}
