import type { CheckReport, ResourceReport } from "./documents.ts";

/** Something that a person following a wait would want to be told. */
export type Change =
  | { readonly type: "resource"; readonly resource: ResourceReport }
  | { readonly type: "check"; readonly check: CheckReport }
  | { readonly type: "notice"; readonly message: string };
