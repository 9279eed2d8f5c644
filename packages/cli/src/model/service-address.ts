import type { Probe } from "@kready/engine";
import { UsageError } from "./usage-error.ts";

/** `svc/NAME[.NAMESPACE]:PORT`, with what a URL adds to it. */
export interface ServiceAddress {
  readonly name: string;
  readonly namespace?: string;
  /** The number or the name of one of the Service's ports. */
  readonly port: string;
  /** `http` or `https`, where it is written. */
  readonly scheme?: string;
  /** All but `rest`, as it was written, so that a message has a secret address in a form that is recognised. */
  readonly shown: string;
  /** The path and the query, or nothing. */
  readonly rest: string;
}

/** Behind a scheme, only the colon of a port tells a Service from a host that is called svc. */
const START = /^(?:(?:svc|services?)\/|(?<scheme>https?):\/\/svc\/(?=[^/?#]*:))/i;
const ADDRESS = /^(?<name>[a-z0-9-]+)(?:\.(?<namespace>[a-z0-9-]+))?:(?<port>[a-z0-9-]+)(?<rest>[/?].*)?$/s;

/** Whether a URL or a TCP address is meant to name a Service. It may still be malformed. */
export function isServiceAddress(text: string): boolean {
  return START.test(text.trim());
}

/** Whether a check reads the cluster. One with no probe is of its objects. */
export function readsCluster({ probe }: { readonly probe?: Probe }): boolean {
  return !probe || probe.type === "apiServer" || isServiceAddress(addressOf(probe));
}

/** The Service that a probe asks, if it asks one. Throws a UsageError for an address that is malformed. */
export function serviceOf(probe: Probe): ServiceAddress | undefined {
  const text = addressOf(probe);
  if (!isServiceAddress(text)) return undefined;
  const service = parse(text);
  const isUrl = probe.type !== "tcp";
  if (service && (isUrl || (!service.scheme && !service.rest))) return service;
  // A password or a query may be secret.
  const shown = text.includes("@") ? "" : ` ${JSON.stringify(text.split("?")[0])}`;
  const form = `svc/NAME[.NAMESPACE]:PORT${isUrl ? "/PATH" : ""}`;
  throw new UsageError(`the Service's address${shown} is not valid; write it as ${form}`);
}

/** The scheme that a Service is asked by: the one that is written, or else https for its usual port or with `tls`. */
export function schemeOf({ scheme, port }: ServiceAddress, hasTls: boolean): string {
  return scheme ?? (hasTls || port === "443" || port === "https" ? "https" : "http");
}

/** Whether a URL names a Service, and has nothing in it that asks for https. */
export function isPlainService(url: string): boolean {
  const service = parse(url);
  return service !== undefined && schemeOf(service, false) === "http";
}

function parse(given: string): ServiceAddress | undefined {
  const text = given.trim();
  const start = START.exec(text);
  const { name, namespace, port = "0", rest = "" } = ADDRESS.exec(text.replace(START, ""))?.groups ?? {};
  const isPort = /\D/.test(port) || (Number(port) >= 1 && Number(port) <= 65535);
  if (!start || !name || !isPort) return undefined;
  const shown = text.slice(0, text.length - rest.length);
  return { name, namespace, port, rest, shown, scheme: start.groups?.scheme?.toLowerCase() };
}

function addressOf(probe: Probe): string {
  if (probe.type === "tcp") return probe.address;
  return probe.type === "http" || probe.type === "prometheus" ? probe.url : "";
}
