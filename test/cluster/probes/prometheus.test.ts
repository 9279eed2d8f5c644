import { createServer } from "node:http";
import { describe, expect, it } from "vitest";
import { listen } from "../../support/ask-once.ts";
import { folderWith } from "../../support/run-kready.ts";
import { runPrometheus } from "../../support/run-prometheus.ts";
import { gateFile, servedNamespace } from "../../support/served-namespace.ts";
import { canRunPlane, sharedPlane } from "../../support/shared-plane.ts";

const ERROR_RATE = 'sum(rate(requests_total{code=~"5.+"}[2s])) / sum(rate(requests_total[2s]))';

describe.skipIf(!canRunPlane("prometheus"))("the prometheus check", () => {
  const plane = sharedPlane();

  it("judges the answers of a real Prometheus, behind a Service or not", async () => {
    const counts = { 200: 0, 500: 0 };
    let errorsInThousand = 2;
    const exporter = createServer((_, response) => {
      counts[200] += 1000 - errorsInThousand;
      counts[500] += errorsInThousand;
      const lines = Object.entries(counts).map(([code, count]) => `requests_total{code="${code}"} ${count}\n`);
      response.end(`${lines.join("")}queue{name="a"} 0\nqueue{name="b"} 7\n`);
    });
    const targets = [`127.0.0.1:${(await listen(exporter)).port}`];
    const address = await runPrometheus(folderWith(), {
      global: { scrape_interval: "200ms" },
      scrape_configs: [{ job_name: "shop", static_configs: [{ targets }] }],
    });
    const { routes, addPod, service, start, run, look } = await servedNamespace(plane);
    routes[9090] = Number(address.split(":")[1]);
    await addPod("prometheus-0");
    await service("prometheus", [{ port: 9090 }]);
    const bake = gateFile([
      {
        name: "errors",
        prometheus: { url: "svc/prometheus:9090", query: ERROR_RATE },
        ...{ interval: "300ms", require: "value < 0.01", failWhen: "value > 0.3" },
      },
    ]);
    const held = await run(`wait --gate ${bake} --stable-for 2s`);
    expect(held).toMatchObject({ code: 0, stdout: expect.stringContaining("The query gave 0.002") });

    const queues = "sum by (name) (queue)";
    const both = 'The query gave 2 series: 7 for {name="b"}, 0 for {name="a"}';
    const CASES = [
      ["absent_total", "series.all(s, s.value < 1)", "failing", "The query gave no data"],
      ["absent_total or vector(0)", "value * 100.0 < 1", "passed", "The query gave 0"],
      ["vector(0) / 0", "!(value > 0.01)", "failing", "The query gave NaN"],
      [`${queues} / ${queues}`, "true", "failing", 'The query gave 2 series: NaN for {name="a"}, 1 for {name="b"}'],
      ["1 / 0", "value < 1", "failing", "The query gave Infinity; not true: value < 1 (value is Infinity)"],
      [queues, "series.all(s, s.value / 2.0 < 4 && s.labels.name != '')", "passed", both],
      [queues, "value < 9", "failing", `\`require\` could not run: value is absent (${both})`],
      ["queue > 1", undefined, "passed", expect.stringMatching(/^The query gave 7$/)],
      ["queue[1m]", "true", "failing", expect.stringContaining("a range of samples")],
      ["sum(", "true", "failing", expect.stringMatching(/^Prometheus says: .*parse error: unclosed left parenthesis/)],
    ];
    const checks = CASES.map(([query, require], index) => ({
      name: `q${index}`,
      prometheus: { url: `http://${address}/`, query },
      require,
    }));
    const elsewhere = { name: "path", prometheus: { url: `http://${address}/nowhere`, query: "1" } };
    const { stdout } = await run(`check --gate ${gateFile([...checks, elsewhere])} -o json`);
    expect(JSON.parse(stdout).checks.map(({ state, message }) => [state, message])).toEqual([
      ...CASES.map((each) => each.slice(2)),
      ["failing", `http://${address}/nowhere/api/v1/query answered 404 Not Found`],
    ]);

    const baking = start(`wait --gate ${bake} --stable-for 1m`);
    await baking.says(/errors passed/);
    errorsInThousand = 500;
    expect(await baking.done).toMatchObject({
      code: 3,
      stdout: expect.stringMatching(/failWhen is true: value > 0.3 \(value is 0\.[345]/),
    });
    await expect
      .poll(() => look(`--gate ${bake}`), { timeout: 20_000 })
      .toEqual([3, expect.stringContaining("gave 0.5;")]);
  });
});
