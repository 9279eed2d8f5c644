import { asList, asMap, asText, type JsonMap } from "@kready/basics";
import type { ProbeResult } from "@kready/engine";
import type { ServiceAddress } from "../model/service-address.ts";
import type { Surroundings } from "../model/surroundings.ts";
import { UsageError } from "../model/usage-error.ts";
import { httpProbe } from "./http-probe.ts";
import type { Attempt, ProbeOf } from "./prober.ts";

interface Series {
  readonly labels: JsonMap;
  readonly value: number;
}

/** How many series a message names. */
const NAMED = 3;

/** The end of a URL's path, with the API's own if it is there already. */
const END_OF_PATH = /(\/api\/v1\/query)?\/*(?=[?#]|$)/;

/** Runs an instant query. */
export async function prometheusProbe(
  probe: ProbeOf<"prometheus">,
  surroundings: Surroundings,
  service?: ServiceAddress,
): Promise<Attempt> {
  if (probe.query.trim() === "") throw new UsageError("the prometheus check's query is empty");
  const withApi = (url: string): string => url.trim().replace(END_OF_PATH, "/api/v1/query");
  const request = { ...probe, type: "http", url: withApi(probe.url), query: { query: [probe.query] } } as const;
  const ask = await httpProbe(request, surroundings, service && { ...service, rest: withApi(service.rest) });
  return async (signal, backend) => {
    const result = await ask(signal, backend);
    return result.data ? judge(result) : result;
  };
}

function judge({ ok, message, data }: ProbeResult): ProbeResult {
  const { status, error, warnings, data: answer } = asMap(asMap(data?.response).json);
  if (status === "error" && asText(error)) return { ok: false, message: `Prometheus says: ${error}` };
  if (!ok || status !== "success")
    return { ok: false, message: ok ? `${message}, but not as Prometheus does` : message };
  const series = seriesIn(asMap(answer));
  if (typeof series === "string") return { ok: false, message: `The query gave ${series}` };
  const inconclusive = series.length === 0 || series.some(({ value }) => Number.isNaN(value));
  // JSON has no NaN and no infinity.
  const written = series.map(({ labels, value }) => ({
    labels,
    value: Number.isFinite(value) ? value : String(value),
  }));
  const warned = asList(warnings).map((warning) => `; Prometheus warns: ${warning}`);
  return {
    ok: !inconclusive,
    inconclusive,
    message: `The query gave ${describe(series)}${warned.join("")}`,
    data: { series: written, ...(written.length === 1 && { value: written[0]?.value }) },
  };
}

/** The series of a result, or what it is if it has no one number for each. */
function seriesIn({ resultType, result }: JsonMap): Series[] | string {
  if (resultType === "matrix") return "a range of samples; reduce it with a function such as rate or max_over_time";
  if (resultType !== "vector" && resultType !== "scalar") return `a ${resultType}, and not a number`;
  const samples = resultType === "scalar" ? [{ value: result }] : asList(result).map(asMap);
  if (samples.some(({ value }) => !value)) return "a histogram; reduce it with a function such as histogram_quantile";
  return samples.map(({ metric, value }: JsonMap) => ({
    labels: asMap(metric),
    value: Number(asText(asList(value)[1]).replace("Inf", "Infinity") || Number.NaN),
  }));
}

/** Of several series, those that are NaN come first, and then the largest. */
function describe(series: readonly Series[]): string {
  const [first] = series;
  if (!first) return "no data";
  if (series.length === 1) return rounded(first.value);
  const rank = ({ value }: Series): number => (Number.isNaN(value) ? Infinity : value);
  const named = series.toSorted((a, b) => rank(b) - rank(a) || 0).slice(0, NAMED);
  const words = named.map(({ labels, value }) => `${rounded(value)} for ${selectorOf(labels)}`);
  const more = series.length > NAMED ? `, and ${series.length - NAMED} more` : "";
  return `${series.length} series: ${words.join(", ")}${more}`;
}

/** A rate's last digits differ in every answer, and each new message is a line in the log. */
function rounded(value: number): string {
  return String(Math.abs(value) >= 100 ? Math.round(value) : Number(value.toPrecision(3)));
}

function selectorOf({ __name__: name = "", ...labels }: JsonMap): string {
  const pairs = Object.entries(labels).map(([key, value]) => `${key}=${JSON.stringify(value)}`);
  return `${name}{${pairs.join(", ")}}`;
}
