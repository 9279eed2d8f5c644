/** How to reach the cluster. Each field means what kubectl's flag of the same name means. */
export interface ConnectionOptions {
  readonly kubeconfig?: string;
  /** The text of a kubeconfig, in place of a file. */
  readonly kubeconfigRaw?: string;
  readonly context?: string;
  readonly cluster?: string;
  readonly user?: string;
  readonly server?: string;
  readonly token?: string;
  readonly username?: string;
  readonly password?: string;
  /** A path, or PEM text. */
  readonly certificateAuthority?: string;
  /** A path, or PEM text. */
  readonly clientCertificate?: string;
  /** A path, or PEM text. */
  readonly clientKey?: string;
  /** A credential plugin, with `apiVersion`, `command`, `args` and `env`, in place of the kubeconfig's user. */
  readonly exec?: {
    readonly apiVersion: string;
    readonly command: string;
    readonly args?: readonly string[];
    readonly env?: Readonly<Record<string, string>>;
  };
  readonly insecureSkipTlsVerify?: boolean;
  readonly tlsServerName?: string;
  readonly as?: string;
  readonly asGroup?: readonly string[];
  readonly asUid?: string;
  readonly disableCompression?: boolean;
  /** Read no kubeconfig and no in-cluster settings: the other fields say it all. It is a mistake beside a kubeconfig. */
  readonly standalone?: boolean;
}
