import type { OptionDiagnostic } from "../../model/usage-error.ts";
import { keyOfFlag, quotedKey } from "./keys.ts";

const AIMS = ["targets", "namespace", "selector", "files", "kustomize", "helmRelease", "gate", "urls"] as const;

/** By code, the mistakes whose advice takes another form where there is no command line. */
const ADVICE: Readonly<Record<string, (mistake: OptionDiagnostic) => string>> = {
  "no-target": () => `say what to wait for: ${AIMS.map(quotedKey).join(", ")} or \`tcp\``,
  "no-talosconfig": () => "the talos check needs a talosconfig: give `talosconfig` or `talosconfig_raw`",
  "missing-param": ({ param, variable }) =>
    `param "${param}" needs a value: give set.${param}${variable ? `, or set ${variable}` : ""}`,
};

/** A mistake as it is put to someone who gives inputs and no flags. */
export function reword(mistake: OptionDiagnostic): OptionDiagnostic {
  return { ...mistake, message: ADVICE[mistake.code]?.(mistake) ?? withKeys(mistake.message) };
}

/** A text with each flag of the option table replaced by its key. Nothing depends on the words around a flag. */
export function withKeys(text: string): string {
  return text.replace(/(?<![^ (])(?:--[a-z-]+|-[a-zA-Z])(?![\w-])/g, (flag) => {
    const key = keyOfFlag(flag);
    return key ? `\`${key}\`` : flag;
  });
}
