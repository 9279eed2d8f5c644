import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { findProgram, hasPrograms } from "../support/programs.ts";
import { ISOLATED_ENV, ROOT } from "../support/run-kready.ts";
import { outputOf } from "../support/run-program.ts";

const PAGE = pathToFileURL(join(ROOT, "packages/playground/dist/index.html")).href;
const OFFLINE = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
];
const SERVICE = "apiVersion: v1\nkind: Service\nmetadata: {name: web}\nspec: {selector: {app: web}}\n";
const podOf = (app) =>
  `apiVersion: v1\nkind: Pod\nmetadata: {name: web-1, labels: {app: ${app}}}\nstatus: {phase: Running, conditions: [{type: Ready, status: "True"}]}\n`;

describe.skipIf(!hasPrograms("chromium"))("the playground, in a real browser that allows no eval", () => {
  let browser: Browser;
  beforeAll(async () => {
    await outputOf(process.execPath, ["--import", "tsx", "packages/playground/scripts/build.ts"], {
      cwd: ROOT,
      env: ISOLATED_ENV,
    });
    browser = await chromium.launch({
      executablePath: findProgram("chromium"),
      args: OFFLINE,
      chromiumSandbox: process.getuid() !== 0,
    });
  });
  afterAll(() => browser?.close());

  /** A new tab, which must neither throw nor ask for anything but its own files. */
  async function open(url = PAGE, viewport = { width: 1280, height: 800 }) {
    const page = await browser.newPage({ viewport });
    const mishaps = [];
    page.on("pageerror", (error) => mishaps.push(error.message));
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
    await page.locator(".match").first().click();
    await shows("#policy").toContain("name: cron-job");
  });

  test("keeps the work through a reload and Back, and in a link", async () => {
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
    await shows("#notice").toContain("This link holds the policy and the objects");
    const link = await page.getByLabel("Link").inputValue();
    await (await open(link)).shows("#verdicts").toContain("Service web");
    await (await open(link.slice(0, -20))).shows("#notice").toContain("The link is damaged");
  });

  test("gives back the text that an example replaced", async () => {
    const { page, shows, write } = await open();
    await write("objects", SERVICE);
    await page.selectOption("#examples", "A built-in policy");
    await shows("#verdicts").toMatch(/^Degraded[\s\S]*ImagePullBackOff/);
    await page.getByRole("button", { name: "Undo" }).click();
    await shows("#verdicts").toContain("Service web");
    await shows("#policy").toContain("name: database");
  });

  test("leads from each mistake to its line, be it in the policy, in an object or at run time", async () => {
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

  test("completes keys and values from the schema", async () => {
    const { page, shows, write } = await open();
    await write("policy", policyOf("    - name: up").concat("      "));
    await page.keyboard.type("stat");
    await shows(".cm-tooltip-autocomplete li[aria-selected]").toBe("status");
    await page.keyboard.type("us: Deg");
    await shows(".cm-tooltip-autocomplete li[aria-selected]").toBe("Degraded");
  });

  test("shows the two exports beside the policy", async () => {
    const { page, shows } = await open();
    await page.getByRole("button", { name: "Flux" }).click();
    await shows("#export").toMatch(/healthCheckExprs:[\s\S]*kind: Database/);
    await page.getByRole("button", { name: "Argo CD" }).click();
    await shows("#export").toContain("resource.customizations.health.db.example.com_Database");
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
