import type { Gate, Policy } from "@kready/engine";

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
  read(): Promise<{ readonly path: string; readonly text: string }[]>;
}

/** The documents of some files as one layer. */
export function layerOf(files: readonly Layer[]): Layer {
  return { policies: files.flatMap((file) => file.policies), gates: files.flatMap((file) => file.gates) };
}
