import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { launchBrowser } from "../support/browser.ts";
import { hasPrograms } from "../support/programs.ts";
import { ISOLATED_ENV, ROOT } from "../support/run-kready.ts";
import { outputOf } from "../support/run-program.ts";
import { CRASHED, CREATING, deploymentOf, running } from "../support/workloads.ts";

const PAGE = pathToFileURL(join(ROOT, "packages/playground/dist/index.html")).href;
const SERVICE = "apiVersion: v1\nkind: Service\nmetadata: {name: web}\nspec: {selector: {app: web}}\n";
/** Its built-in policy extends `ready-condition`. */
const HEIR = "apiVersion: cert-manager.io/v1\nkind: Certificate\nstatus: {conditions: []}\n";
const listOf = (items) => JSON.stringify({ apiVersion: "v1", kind: "List", items });
const podOf = (app) =>
  `apiVersion: v1\nkind: Pod\nmetadata: {name: web-1, labels: {app: ${app}}}\nstatus: {phase: Running, conditions: [{type: Ready, status: "True"}]}\n`;

describe.skipIf(!hasPrograms("chromium"))("the playground, in a real browser that allows no eval", () => {
  let browser: Browser;
  beforeAll(async () => {
    await outputOf(process.execPath, ["--import", "tsx", "packages/playground/scripts/build.ts"], {
      cwd: ROOT,
      env: ISOLATED_ENV,
    });
    browser = await launchBrowser();
  });
  afterAll(() => browser?.close());

  /** A new tab, which must not throw, break its content policy or ask for anything but its own files. */
  async function open(url = PAGE, viewport = { width: 1280, height: 800 }) {
    const page = await browser.newPage({ viewport });
    const mishaps = [];
    page.on("pageerror", (error) => mishaps.push(error.message));
    page.on("console", (message) => message.type() === "error" && mishaps.push(message.text()));
    page.on("request", (request) => request.url().startsWith("file:") || mishaps.push(request.url()));
    onTestFinished(async () => {
      await page.close();
      expect(mishaps).toEqual([]);
    });
    await page.goto(url);
    const shows = (selector) => expect.poll(() => page.locator(selector).innerText(), { timeout: 30_000 });
    await shows("#verdicts").not.toBe("");
    return {
      page,
      shows,
      async write(editor, text) {
        await page.click(`#${editor} .cm-content`);
        await page.keyboard.press("Control+A");
        await (text ? page.keyboard.insertText(text) : page.keyboard.press("Delete"));
      },
      async press(...keys) {
        for (const key of keys) await page.keyboard.press(key);
      },
      focused: () => expect.poll(() => page.evaluate(() => document.activeElement.textContent)),
      /** The text of the line that the cursor is on, if that is in view. */
      cursorLine: (editor) =>
        expect.poll(() =>
          page.evaluate((id) => {
            const { anchorNode } = getSelection();
            const line = (anchorNode.closest ? anchorNode : anchorNode.parentElement).closest(`#${id} .cm-line`);
            const [own, frame] = [line, document.getElementById(id)].map((each) => each?.getBoundingClientRect());
            return own && own.top >= frame.top && own.bottom <= frame.bottom ? line.textContent : "";
          }, editor),
        ),
    };
  }
  const policyOf = (rules, kind = "Database") =>
    `apiVersion: kready/v1\nkind: HealthPolicy\nmetadata: {name: mine}\nspec:\n  match: [{group: db.example.com, kind: ${kind}}]\n  rules:\n${rules}\n`;

  test("judges as one types, and shows text as text", async () => {
    const { shows, write } = await open();
    await shows("#verdicts").toMatch(/^Progressing\s+Database orders\s+Starting: 2 of 3 instances are ready/);
    await shows("#trace").toContain("variables.serving = 2");
    await write("policy", policyOf("    - {name: up, status: Ready, message: <i>up</i>}"));
    await shows("#verdicts").toMatch(/^Ready\s+Database orders\s+Up: <i>up<\/i>/);
  });

  test("gives each object of several documents or a List its verdict, with the others as its related objects", async () => {
    const { page, shows, write } = await open();
    await write("objects", `${SERVICE}---\n${podOf("other")}---\n`);
    await shows("#verdicts").toMatch(/Service web[\s\S]*Warning NoPods[\s\S]*Pod web-1/);
    const item = (text) => `- ${text.trim().replaceAll("\n", "\n  ")}\n`;
    await write("objects", `apiVersion: v1\nkind: List\nitems:\n${item(SERVICE)}${item(podOf("web"))}`);
    await shows("#verdicts").toMatch(/^Ready\s+Service web\s+Exists[^W]*Ready\s+Pod web-1/);
    await page.getByRole("button", { name: "Pod web-1" }).click();
    await shows("#trace-title").toBe("Rules tried on Pod web-1");
  });

  test("does not take a kind that was not pasted for absent", async () => {
    const { shows, write } = await open();
    const volumes = [{ name: "api", projected: { sources: [{ configMap: { name: "kube-root-ca.crt" } }] } }];
    const starting = ["a", "b"].map((name) => {
      const [pod] = deploymentOf(CREATING, { name });
      const containers = [{ name: "app", volumeMounts: [{ name: "api" }] }];
      return { ...pod, spec: { nodeName: "one", containers, volumes }, status: { ...pod.status, phase: "Pending" } };
    });
    await write("objects", listOf(starting));
    await shows("#count").toBe("2 objects: 2 Progressing");
    await write("objects", listOf([...starting, { apiVersion: "v1", kind: "ConfigMap", metadata: { name: "other" } }]));
    await shows("#verdicts").toMatch(/^Degraded[\s\S]*kube-root-ca.crt/);
    await write("objects", `${SERVICE}---\n${JSON.stringify(deploymentOf(running(0))[2])}`);
    await shows("#count").toBe("2 objects: 2 Ready");
    await shows("#verdicts").not.toContain("NoPods");
  });

  test("reads YAML as the command does", async () => {
    const { shows, write } = await open();
    const status = "{replicas: 1, updatedReplicas: 1, availableReplicas: 1}";
    await write(
      "objects",
      `x: &big {replicas: 3}\napiVersion: apps/v1\nkind: Deployment\nspec: {<<: *big}\nstatus: ${status}\n`,
    );
    await shows("#verdicts").toMatch(/^Progressing[\s\S]*1 of 3 replicas/);
    await write("objects", "apiVersion: batch/v1\nkind: CronJob\nspec: {suspend: no}\n");
    await shows("#verdicts").toMatch(/^Ready[\s\S]*No run has been due yet/);
  });

  test("opens the built-in policy that decided, or one that was searched for, to be edited", async () => {
    const { page, shows, write } = await open();
    await write("objects", SERVICE);
    await page.getByRole("button", { name: "service (built in)" }).click();
    await shows("#policy").toContain("name: service");
    await shows("#verdicts small").toBe("policy service, rule needs-no-load-balancer");
    await page.fill("#search", "cronjob");
    await page.locator("#matches .match").first().click();
    await shows("#policy").toContain("name: cron-job");
  });

  test("keeps the work through a reload and Back, and in a link that goes with the next edit", async () => {
    const { page, shows, write } = await open();
    await write("objects", SERVICE);
    await shows("#verdicts").toContain("Service web");
    await page.reload();
    await shows("#verdicts").toContain("Service web");
    await page.goto(PAGE.replace("index.html", "playground.css"));
    await page.goBack();
    await shows("#verdicts").toContain("Service web");
    await shows("#objects").toContain("kind: Service");

    await page.click("#share");
    await shows("#link").toContain("This link holds the policy and the objects");
    const link = await page.getByLabel("Link").inputValue();
    await (await open(link)).shows("#verdicts").toContain("Service web");
    await (await open(link.slice(0, -20))).shows("#notice").toContain("The link is damaged");
    await write("objects", "");
    await expect.poll(() => page.getByLabel("Link").count()).toBe(0);
  });

  test("loads an example only once it is chosen, and Undo gives the user's own text after several", async () => {
    const { page, shows, write, press, focused } = await open();
    await write("objects", SERVICE);
    await page.focus("#examples");
    await press("ArrowDown", "ArrowDown");
    await focused().toBe("A stale status");
    await shows("#objects").toContain("kind: Service");
    await press("Enter");
    await shows("#verdicts").toContain("Database orders");
    await focused().toBe("Examples");
    await page.click("#examples");
    await page.getByRole("button", { name: "A built-in policy" }).click();
    await shows("#verdicts").toMatch(/^Degraded[\s\S]*ImagePullBackOff/);
    await page.getByRole("button", { name: "Undo" }).click();
    await shows("#verdicts").toContain("Service web");
    await shows("#policy").toContain("name: database");
    await shows("#notice").toBe("");
  });

  test("says what a copy of a policy that others extend does, and Undo leaves the objects alone", async () => {
    const { page, shows, write } = await open();
    await page.fill("#search", "ready-condition");
    await page.locator("#matches .match").first().click();
    await shows("#notice").toMatch(/judges nothing until you give it a match.*extend it keep the original/);
    await write("objects", HEIR);
    await shows("#trace").toContain("not-ready-yet");
    await shows("#notes").toContain('"ready-condition" judges nothing here: it has no match');
    await page.getByRole("button", { name: "Undo" }).click();
    await shows("#policy").toContain("name: database");
    await shows("#objects").toContain(HEIR.split("\n")[1]);
  });

  test("warns of what is too large to keep, and shows no earlier text in its place", async () => {
    const { page, shows, write } = await open();
    await write("policy", policyOf("    - {name: up, status: Ready}"));
    expect(await page.isVisible("#unsaved")).toBe(false);
    await page.click("#objects .cm-content");
    await page.evaluate(
      (line) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", line.repeat(6000));
        document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
      },
      `#${"x".repeat(999)}\n`,
    );
    await expect.poll(() => page.isVisible("#unsaved")).toBe(true);
    await page.reload();
    await shows("#objects .cm-content").toMatch(/^# What was here was too large to keep through a reload.\s*$/);
    await shows("#policy").toContain("name: mine");
  });

  test("keeps the focus when Enter is pressed on a tab, a name or a search result", async () => {
    const { page, shows, write, press, focused } = await open();
    await write("objects", `${SERVICE}---\n${podOf("web")}`);
    await page.fill("#search", "cronjob");
    for (const [name, where, text, next = name] of [
      [/^Flux$/, "#export", "healthCheckExprs"],
      [/^Pod web-1$/, "#trace-title", "Pod web-1"],
      [/^cron-job ?A CronJob/, "#policy", "name: cron-job"],
      // These two go with their effect, and hand the focus on.
      [/^pod \(built in/, "#policy", "name: pod", /^Policy$/],
      [/^Undo$/, "#policy", "name: database", /^Policy$/],
    ]) {
      await page.getByRole("button", { name }).focus();
      await press("Enter");
      await shows(where).toContain(text);
      await focused().toMatch(next);
    }
  });

  test("underlines each mistake and leads to its line, be it in the policy, in an object or at run time", async () => {
    const { page, shows, write, cursorLine } = await open();
    const filler = "# filler\n".repeat(80);
    for (const [when, message] of [
      ["isTru(kind)", 'unknown function "isTru"'],
      ["spec.instances / 0 > 1", "could not run"],
    ]) {
      await write("policy", `${policyOf(`    - {name: up, status: Ready, when: ${when}}`)}${filler}`);
      await shows("#policy-problems").toMatch(new RegExp(`^7:\\d+ .*${message}`));
      await page.click("#policy-problems button");
      await cursorLine("policy").toContain(when);
      const underline = page.locator("#policy .cm-lintRange-error");
      expect(await underline.first().evaluate((each) => getComputedStyle(each).textDecorationLine)).toBe("underline");
      expect((await underline.allInnerTexts()).join("")).toContain(when.slice(0, 4));
    }
    await write("objects", `${SERVICE}---\nkind: Pod\n${filler}`);
    await shows("#objects-problems").toBe("6:1 the object has no apiVersion");
    await page.click("#objects-problems button");
    await cursorLine("objects").toBe("kind: Pod");
    await shows("#objects .cm-lineNumbers").toMatch(/5\s+6\s+7/);
  });

  test("makes one error of one tab", async () => {
    const { page, shows, write } = await open();
    await write("policy", policyOf("    - name: up\n\t  status: Ready\n    - name: down\n      status: Failed"));
    await shows("#policy-problems").toMatch(/^8:1 Tabs/);
    expect(await page.locator("#policy-problems button").count()).toBe(1);
  });

  test("says when the policy does not match", async () => {
    const { shows, write } = await open();
    await write("policy", policyOf("    - {name: up, status: Ready}", "Databse"));
    await shows("#notes").toContain(
      "it matches db.example.com/Databse, and the objects are db.example.com/v1/Database",
    );
  });

  test("completes keys and values from the schema, but takes no Enter after a whole value", async () => {
    const { page, shows, write, press } = await open();
    await write("policy", policyOf("    - name: up").concat("      "));
    await page.keyboard.type("stat");
    await shows(".cm-tooltip-autocomplete li[aria-selected]").toBe("status");
    await page.keyboard.type("us: Deg");
    await shows(".cm-tooltip-autocomplete li[aria-selected]").toBe("Degraded");
    await write("policy", "apiVersion:");
    await page.keyboard.type(" kready/v");
    await shows(".cm-tooltip-autocomplete li[aria-selected]").toBe("kready/v1");
    await press("1");
    await expect.poll(() => page.locator(".cm-tooltip-autocomplete").count()).toBe(0);
    await press("Enter", "k");
    expect(await page.locator("#policy .cm-line").allInnerTexts()).toEqual(["apiVersion: kready/v1", "k"]);
  });

  test("shows the two exports beside the policy, to be copied without their notes", async () => {
    const { page, shows, press } = await open();
    await page.getByRole("button", { name: "Flux" }).click();
    await shows("#export").toMatch(/healthCheckExprs:[\s\S]*kind: Database/);
    await page.getByRole("button", { name: "Argo CD" }).click();
    await shows("#export").toContain("resource.customizations.health.db.example.com_Database");

    await page.fill("#search", "job");
    await page.locator("#matches .match").first().click();
    await page.getByRole("button", { name: "Flux" }).click();
    await shows("#export-notes").toMatch(/^Line \d+: /);
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.click("#copy");
    await shows("#copy").toBe("Copied");
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    expect(parse(copied)).toEqual({ spec: { healthCheckExprs: [expect.objectContaining({ kind: "Job" })] } });
    await page.click("#export");
    await press("Control+a");
    expect((await page.evaluate(() => String(getSelection()))).trim()).toBe(copied.trim());
  });

  test("on a phone counts the objects, and has the worst on the first screen", async () => {
    const { page, shows, write } = await open(PAGE, { width: 360, height: 640 });
    const states = [...Array(8).fill(running(0)), CREATING, CRASHED];
    await write("objects", listOf(states.map((state, index) => deploymentOf(state, { name: `p${index}` })[0])));
    await shows("#count").toBe("10 objects: 1 Degraded, 1 Progressing, 8 Ready");
    await shows("#verdicts").toMatch(/^Degraded\s+Pod default\/p9-a-1/);
    await shows("#trace-title").toContain("p9-a-1");
    await page.evaluate(() => scrollTo(0, 0));
    const { y, height } = await page.locator(".verdict").first().boundingBox();
    expect(y + height).toBeLessThan(640);
  });

  test("on a phone has the verdict on the first screen, and breaks no word of the trace", async () => {
    const { page } = await open(PAGE, { width: 360, height: 640 });
    const { y, height } = await page.locator("#verdicts").boundingBox();
    expect(y + height).toBeLessThan(640);
    const found = await page.evaluate(() => {
      const walker = document.createTreeWalker(document.getElementById("trace"), NodeFilter.SHOW_TEXT);
      const words = [];
      while (walker.nextNode()) {
        for (const { index, 0: word } of walker.currentNode.data.matchAll(/\w+/g)) {
          const range = new Range();
          range.setStart(walker.currentNode, index);
          range.setEnd(walker.currentNode, index + word.length);
          words.push({ word, lines: range.getClientRects().length });
        }
      }
      return { words, width: document.documentElement.scrollWidth };
    });
    expect(found.words.length).toBeGreaterThan(20);
    expect([found.words.filter(({ lines }) => lines > 1), found.width]).toEqual([[], 360]);
  });
});
