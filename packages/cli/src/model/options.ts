import type { Status } from "@kready/basics";
import type { Change, Report } from "@kready/engine";
import type { ConnectionOptions } from "./connection-options.ts";

/** A Go duration such as `"90s"`, or milliseconds. */
export type Duration = string | number;

/** What to judge, and what passes. Each field means what the command's flag of the same name means. */
export interface CheckOptions extends ConnectionOptions {
  /** As on the command line: `["deploy/web"]`, `["pods", "a", "b"]` or `["deploy,sts"]`. */
  readonly targets?: readonly string[];
  /** `-f`: files and folders that name objects. */
  readonly files?: readonly string[];
  /** `-k`: a folder with a kustomization, which `kubectl` or `kustomize` from PATH builds. */
  readonly kustomize?: string;
  /** The latest revision of this Helm release: its objects, its hooks and its own status. */
  readonly helmRelease?: string;
  /** Judge the files' own contents, once, with no cluster. */
  readonly local?: boolean;
  readonly namespace?: string;
  readonly allNamespaces?: boolean;
  /** Names or globs. */
  readonly excludeNamespaces?: readonly string[];
  readonly selector?: string;
  readonly fieldSelector?: string;
  readonly all?: boolean;
  /** `-p`: files and folders of policies and gates, each a layer. */
  readonly policies?: readonly string[];
  /** The YAML of policies and gates. Each text is a layer, after those of `policies`, and `gate` may name one. */
  readonly policiesRaw?: readonly string[];
  /** With false, the nearest `.kready/` is not loaded. */
  readonly policyFolder?: boolean;
  readonly for?: readonly string[];
  /** CEL that must be true too, of each object that passes. */
  readonly require?: readonly string[];
  /** A commit, digest, tag, chart version or Helm revision, at which each target that has a revision must be. */
  readonly revision?: string;
  /** How many of a workload's new Pods will do: a number, or a percentage such as `"80%"`. */
  readonly minReady?: number | string;
  readonly accept?: readonly Status[];
  readonly min?: number;
  readonly allowEmpty?: boolean;
  readonly ignore?: readonly string[];
  /** An object with a warning does not pass. */
  readonly strict?: boolean;
  /** The reasons of warnings to silence. */
  readonly ignoreWarnings?: readonly string[];
  /** Add the last lines of each container that is a cause. They may hold secrets. */
  readonly logs?: boolean;
  /** How many lines of logs. The default is 10, and giving it turns `logs` on unless that is false. */
  readonly logLines?: number;
  /** A file to write what the run sees to, for `kready replay`. */
  readonly record?: string;
  /** A gate's name or file. */
  readonly gate?: string;
  /** The gate's params. They take precedence over `values`. */
  readonly set?: Readonly<Record<string, string | number | boolean | readonly string[]>>;
  /** Files of params. */
  readonly values?: readonly string[];
  readonly only?: readonly string[];
  readonly skip?: readonly string[];
  /** URLs, or `svc/NAME[.NAMESPACE]:PORT/PATH`. */
  readonly urls?: readonly string[];
  /** `HOST:PORT`, or `svc/NAME[.NAMESPACE]:PORT`. */
  readonly tcp?: readonly string[];
  readonly allowExec?: boolean;
  readonly talosconfig?: string;
  /** The text of a talosconfig, in place of a file. */
  readonly talosconfigRaw?: string;
  /** Kubeconfig contexts, by name or glob. Everything must pass in all of them at one moment. */
  readonly contexts?: readonly string[];
  /** The hard deadline. The default is 5 minutes, and 10 for `verify`. */
  readonly timeout?: Duration;
  readonly requestTimeout?: Duration;
  /**
   * Ends the call, with a report whose outcome is `interrupted`. A `command` gets SIGTERM, except on Windows, and is
   * waited for until the deadline at most.
   */
  readonly signal?: AbortSignal;
  /** Gets the report as it stands whenever something has changed, at most ten times a second. */
  readonly onProgress?: (report: Report) => void;
  /** Gets each change as it happens, and a `notice` for what `.kready/` changes. */
  readonly onChange?: (change: Change) => void;
  /** Where relative paths and the search for `.kready/` start. The default is the process's. */
  readonly cwd?: string;
  /** In place of the process's environment. */
  readonly env?: Readonly<Record<string, string | undefined>>;
}

/** What to follow with no end. */
export type WatchOptions = Omit<CheckOptions, "local" | "timeout" | "logs" | "logLines" | "onProgress" | "onChange">;

/** What to wait for. */
export interface WaitOptions extends CheckOptions {
  /** How long a provisional Ready is held. The default is 10 seconds. */
  readonly settle?: Duration;
  readonly stableFor?: Duration;
  readonly degradedFor?: Duration;
  /** With false, the wait goes on when something has `Failed`. */
  readonly failFast?: boolean;
  /** Look once, for at most 10 seconds. */
  readonly noWait?: boolean;
}

/** What deploy to verify. */
export interface VerifyOptions extends WaitOptions {
  /**
   * The program that makes the deploy, and its arguments. It runs with no shell, and writes to standard error. If it
   * fails, the outcome is `failed`, and `report.command` says how it ended. If it cannot start, the call rejects with a
   * `UsageError`.
   */
  readonly command?: readonly string[];
}
