import { asList, asMap, type Diagnostic, INHERITED, mistake, type Position } from "@kready/basics";
import { checkNames, type Vocabulary } from "../expression/check-names.ts";
import type { Path } from "./locator.ts";
import type { YamlDocument } from "./read-yaml.ts";

/** Collects what a schema cannot see in one document. It is used on invalid documents too, so it trusts no shape. */
export class DocumentCheck {
  readonly diagnostics: Diagnostic[] = [];
  readonly places: Record<string, Position> = {};
  private readonly document: YamlDocument;

  constructor(document: YamlDocument) {
    this.document = document;
  }

  /** The value at a path. */
  at(path: Path): unknown {
    const step = (value: unknown, key: string | number): unknown =>
      typeof key === "number" ? asList(value)[key] : asMap(value)[key];
    return path.reduce(step, this.document.value);
  }

  report(code: string, message: string, path: Path, within?: "key" | number): void {
    this.diagnostics.push(
      mistake(code, message, { source: this.document.source, ...this.document.locate(path, within) }),
    );
  }

  /** Keeps a place for the stages after loading. */
  remember(key: string, path: Path): void {
    this.places[key] = this.document.locate(path);
  }

  /**
   * Checks the CEL at a path. Under `extends`, a member of an `inherited` namespace that is not known here may be
   * the other document's: its place is kept for when the two are linked.
   */
  cel(path: Path, form: "expression" | "template", vocabulary: Vocabulary, inherited: readonly string[] = []): void {
    const text = this.at(path);
    if (typeof text !== "string") return;
    for (const { code, message, at, member } of checkNames(text, form, vocabulary).problems) {
      if (member && this.at(["spec", "extends"]) && inherited.some((name) => member.startsWith(`${name}.`))) {
        this.places[INHERITED + member] ??= this.document.locate(path, at);
      } else this.report(code, message, path, at);
    }
  }

  /** Reports each item of a list whose name an earlier one has. */
  uniqueNames(path: Path, what: string): void {
    const seen = new Set<unknown>();
    asList(this.at(path)).forEach((item, index) => {
      const { name } = asMap(item);
      if (typeof name === "string" && seen.has(name)) {
        this.report("duplicate-name", `there is already a ${what} named "${name}"`, [...path, index, "name"]);
      }
      seen.add(name);
    });
  }
}
