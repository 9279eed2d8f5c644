import type { ResourceType } from "../model/demand.ts";
import type { Entry } from "../store/entry.ts";
import type { Reader } from "../store/reader.ts";
import type { Declaration } from "./declaration.ts";

/** What its target says of an object. */
export interface Role {
  readonly type?: ResourceType;
  /** It was selected, not named. */
  readonly selected: boolean;
  readonly ignored?: boolean;
  readonly mayBeAbsent?: boolean;
  /** The object as its manifest has it. */
  readonly declared?: Declaration;
  readonly bringsTargets?: boolean;
}

/** An object in its role. The reader is told when what an assessment read beside the verdict changes. */
export interface Subject {
  readonly entry: Entry;
  readonly role: Role;
  readonly reader: Reader;
}
