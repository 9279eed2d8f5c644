import type { Diagnostic } from "@kready/basics";
import type { Config, Gate, Policy } from "@kready/engine";

/** The policies and gates of one layer. */
export interface Layer {
  readonly policies: readonly Policy[];
  readonly gates: readonly Gate[];
}

/** Where one layer above the built-ins comes from. */
export interface LayerSource {
  /** The option that asks for it. */
  readonly option: "policyFolder" | "policies" | "policiesRaw" | "gate";
  /** Its path, or what messages call its text. */
  readonly name: string;
  /** The config of the `.kready/` folder whose own files these are. */
  readonly config?: Config;
  /** The source whose copy this is. */
  readonly pulled?: Pulled;
  /** What the user must be told about it. */
  readonly notices?: readonly string[];
  read(): Promise<LayerFile[]>;
}

/** A source of a config, as it was pulled. */
export interface Pulled {
  readonly name: string;
  /** Without credentials. */
  readonly git: string;
  readonly ref: string;
  readonly commit: string;
  /** The copy or the lock has been changed since. */
  readonly edited: boolean;
}

/** What an engine reads of a policy until it has an object for it. */
export interface PolicyHead extends Pick<Policy["spec"], "match" | "extends"> {
  readonly name: string;
  /** The places of what can only be checked against the policy that it extends. */
  readonly places?: Policy["origin"]["places"];
}

/** One file of a layer. */
export interface LayerFile {
  readonly path: string;
  readonly text: string;
  /** What it holds, if it has been parsed already. */
  readonly documents?: Documents;
  /** Its policies, if this very text is known to hold these and nothing else. */
  readonly heads?: readonly PolicyHead[];
}

/** What a file holds, but for tests. */
export interface Documents extends Layer {
  readonly configs: readonly Config[];
  readonly diagnostics: readonly Diagnostic[];
}

/** The documents of some files as one layer. */
export function layerOf(files: readonly Layer[]): Layer {
  return { policies: files.flatMap((file) => file.policies), gates: files.flatMap((file) => file.gates) };
}
