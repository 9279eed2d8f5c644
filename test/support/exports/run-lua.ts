import { execFileSync } from "node:child_process";
import { groupOf } from "@kready/basics";
import { parse } from "yaml";
import type { ApiObject } from "../admin-client.ts";
import { requireProgram } from "../programs.ts";

/** An object, and the time at which to judge it. */
export interface Subject {
  readonly object: ApiObject;
  readonly now: Date;
}

/** What a script returned. The status is `Error` if it did not run to its end. */
export interface Health {
  readonly status: string;
  readonly message: string;
}

/** Runs each line of its input, which defines a script or judges an object. A script sees only what Argo CD opens. */
const DRIVER = `
local scripts, methods = {}, getmetatable("")
function define(id, text, open) scripts[id] = {run = assert(loadstring(text)), open = open} end
function judge(id, now, obj)
  local script, env = scripts[id], {obj = obj, table = table, os = {time = function() return now end}}
  for name in string.gmatch("assert error ipairs next pairs pcall select tonumber tostring type unpack", "%a+") do
    env[name] = _G[name]
  end
  if script.open then env.string, env.math = string, math end
  methods.__index = script.open and string or nil
  local ok, result = pcall(setfenv(script.run, setmetatable(env, {__newindex = error})))
  if not ok then result = {status = "Error", message = tostring(result)} end
  print(result.status, (string.gsub(result.message, "[%c%%]", function(c) return string.format("%%%02x", string.byte(c)) end)))
end
for line in io.lines() do assert(loadstring(line))() end`;

/** JSON as Argo CD hands it over: a null is not there. */
function toLua(value: unknown): string {
  if (typeof value === "string") {
    const bytes = Buffer.from(value).toString("latin1");
    return `"${bytes.replace(/[^ -~]|["\\]/g, (byte) => `\\${String(byte.charCodeAt(0)).padStart(3, "0")}`)}"`;
  }
  if (typeof value !== "object" || value === null) return String(value ?? "nil");
  if (Array.isArray(value)) return `{${value.filter((item) => item !== null).map(toLua)}}`;
  return `{${Object.entries(value).map(([key, item]) => `[${toLua(key)}]=${toLua(item)}`)}}`;
}

/** Each script of `argocd-cm` under its GROUP/KIND, which may be a pattern. */
function scriptsIn(text: string): Map<string, { script: string; open: boolean }> {
  const data: Record<string, string> = parse(text).data;
  const scripts = new Map<string, { script: string; open: boolean }>();
  for (const [key, script] of Object.entries(data)) {
    const [, subject] = /^resource\.customizations\.health\.(.*)/.exec(key) ?? [];
    const open = data[`resource.customizations.useOpenLibs.${subject}`] === "true";
    if (subject) scripts.set(subject.replace("_", "/"), { script, open });
  }
  for (const [key, value] of Object.entries<ApiObject>(parse(data["resource.customizations"] ?? "{}"))) {
    scripts.set(key, { script: value["health.lua"], open: value["health.lua.useOpenLibs"] === true });
  }
  return scripts;
}

/**
 * What an export for Argo CD says of each subject, from one Lua 5.1 process. Argo CD takes any one of the patterns that
 * match, so there is an answer for each of them, and none for a kind that has no script.
 */
export function runLua(text: string, subjects: readonly Subject[]): Health[][] {
  const scripts = scriptsIn(text);
  const patterns = [...scripts.keys()].filter((key) => key.includes("*"));
  const keysOf = subjects.map(({ object }) => {
    const key = [groupOf(object.apiVersion ?? ""), object.kind].filter(Boolean).join("/");
    const matches = (pattern: string): boolean =>
      RegExp(`^${pattern.replaceAll(".", "\\.").replaceAll("*", ".*")}$`).test(key);
    return scripts.has(key) ? [key] : patterns.filter(matches);
  });
  const lines = [
    ...Array.from(scripts, ([key, { script, open }]) => `define(${toLua(key)}, ${toLua(script)}, ${open})`),
    ...subjects.flatMap(({ object, now }, index) =>
      (keysOf[index] ?? []).map((key) => `judge(${toLua(key)}, ${Math.floor(+now / 1000)}, ${toLua(object)})`),
    ),
  ];
  const options = { input: lines.join("\n"), encoding: "utf8", maxBuffer: 2 ** 28 } as const;
  const answers = execFileSync(requireProgram("lua5.1"), ["-e", DRIVER], options).split("\n").values();
  return keysOf.map((keys) =>
    keys.map(() => {
      const [status = "", message = ""] = String(answers.next().value).split("\t");
      return { status, message: decodeURIComponent(message) };
    }),
  );
}
