import { DECLARATIONS, isOnByDefault, type OptionDeclaration, type OptionName } from "./option-table.ts";

/** One option as an input of the Terraform provider and module. */
export interface TerraformInput extends OptionDeclaration {
  readonly key: string;
  /** Its name in the library. */
  readonly option: OptionName;
  /**
   * A `subject` says what is waited for, so a change to it replaces a barrier. `tuning` says only how long to wait and
   * what to show. A `connection` says where, and as whom.
   */
  readonly role: "subject" | "tuning" | "connection";
  /** It is a switch that is true unless it is set. */
  readonly onByDefault: boolean;
}

const PEM = "as PEM text, plain or in base64";

/** Where the help of a flag would be wrong for Terraform, or would say too little. */
const HELP: Partial<Record<OptionName, string>> = {
  files: "files and folders of manifests, whose objects are looked up in the cluster",
  policies: "files and folders of policies and gates",
  policyFolder: "with false, the nearest .kready/ folder is not loaded",
  ignore: "TYPE or TYPE/NAME of objects that never block; * and ? are wildcards",
  noWait: "look once, for at most 10s, and go on whatever is found",
  failFast: "with false, keep waiting when something has Failed",
  gate: "a gate's name, such as cluster or talos, or its file",
  set: "the gate's params, each a string, number, bool or list",
  values: "YAML files of params",
  talosconfig: "the path of a talosconfig",
  talosconfigRaw: "the text of a talosconfig, plain or in base64",
  kubeconfig: "the path of a kubeconfig; one that does not exist yet is waited for",
  kubeconfigRaw: "the text of a kubeconfig, plain or in base64",
  certificateAuthority: `the authority to trust, also for url, ${PEM}`,
  clientCertificate: `a client certificate, ${PEM}`,
  clientKey: `the client certificate's key, ${PEM}`,
  insecureSkipTlsVerify: "do not verify the server's certificate; also for url",
};

/** Every option that has a `key`, in the order of the table. */
export const TERRAFORM_INPUTS: readonly TerraformInput[] = DECLARATIONS.flatMap(([option, declared]) => {
  const { key } = declared;
  const [role, help] = [roleOf(option, declared), HELP[option] ?? declared.help];
  return key ? [{ ...declared, key, option, role, help, onByDefault: isOnByDefault(option) }] : [];
});

function roleOf(option: OptionName, { group }: OptionDeclaration): TerraformInput["role"] {
  if (group === "connection" || option === "talosconfig" || option === "talosconfigRaw") return "connection";
  return group === "waiting" || group === "causes" || option === "timeout" ? "tuning" : "subject";
}
