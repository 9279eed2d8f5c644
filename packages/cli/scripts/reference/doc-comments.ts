// Reads declarations and their doc comments from the source, so that a description costs a run nothing.
import { readFileSync } from "node:fs";
import ts from "typescript";
import { plain } from "./markdown.ts";

/** A declaration, or a member of one. */
export interface Declared {
  readonly name: string;
  /** Its doc comment as Markdown on one line, or "". */
  readonly doc: string;
  /** A constant's value, or the type of a field or an alias. For anything else, the whole of it. */
  readonly node: ts.Node;
}

/** The folder that paths here start from. */
export const PACKAGES = new URL("../../../", import.meta.url);

/** Parses a file under `packages`. */
export function parseSource(path: string): ts.SourceFile {
  return ts.createSourceFile(path, readFileSync(new URL(path, PACKAGES), "utf8"), ts.ScriptTarget.Latest, true);
}

/** The constants, functions and types at the top level of a file. */
export function declarationsIn(source: ts.SourceFile): Declared[] {
  return source.statements.flatMap((statement) => {
    const [node = statement] = ts.isVariableStatement(statement) ? statement.declarationList.declarations : [];
    const name = ts.getNameOfDeclaration(node as ts.Declaration)?.getText();
    return name ? { name, doc: docBefore(statement, statement.pos), node: contentOf(node) } : [];
  });
}

/** One of them, which must be there. */
export function declarationOf(path: string, name: string): Declared {
  const found = declarationsIn(parseSource(path)).find((each) => each.name === name);
  if (!found) throw new Error(`${path} declares no ${name}`);
  return found;
}

/** The fields of an interface or an object, the items of a list, or the members of a union. */
export function membersOf({ name, node }: Declared): Declared[] {
  const members = listIn(node);
  if (!members) throw new Error(`${name} has no members`);
  return members.map((member, index) => ({
    name: nameOf(member),
    // The comment of a union's member stands before its bar.
    doc: docBefore(member, members[index - 1]?.end ?? members.pos),
    node: contentOf(member),
  }));
}

/** The doc comment of something that the reference lists, which must have one. */
export function meaningOf({ name, doc, node }: Declared): string {
  if (!doc) throw new Error(`${node.getSourceFile().fileName}: the reference needs a doc comment on ${name}`);
  return doc;
}

function listIn(node: ts.Node): ts.NodeArray<ts.Node> | undefined {
  if (ts.isInterfaceDeclaration(node) || ts.isTypeLiteralNode(node)) return node.members;
  if (ts.isObjectLiteralExpression(node)) return node.properties;
  if (ts.isArrayLiteralExpression(node)) return node.elements;
  return ts.isUnionTypeNode(node) ? node.types : undefined;
}

/** A member of a tagged union is named by its tag, which comes first. */
function nameOf(member: ts.Node): string {
  const [tag] = ts.isTypeLiteralNode(member) ? member.members : [];
  const name = tag ? contentOf(tag) : ((member as ts.NamedDeclaration).name ?? member);
  return name.getText().replaceAll('"', "");
}

function contentOf(node: ts.Node): ts.Node {
  if (ts.isAsExpression(node) || ts.isSatisfiesExpression(node)) return contentOf(node.expression);
  if (ts.isVariableDeclaration(node) || ts.isPropertyAssignment(node)) return contentOf(node.initializer as ts.Node);
  return ts.isPropertySignature(node) || ts.isTypeAliasDeclaration(node) ? (node.type ?? node) : node;
}

function docBefore(node: ts.Node, from: number): string {
  const comments = node.getSourceFile().text.slice(from, node.getStart());
  const text = [...comments.matchAll(/\/\*\*(.*?)\*\//gs)].at(-1)?.[1];
  return plain(text?.replace(/^ *\*( |$)/gm, "").trim());
}
