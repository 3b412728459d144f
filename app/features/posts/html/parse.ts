import type { Element, ElementContent, Nodes } from "hast";
import { fromParse5 } from "hast-util-from-parse5";
import { toHtml } from "hast-util-to-html";
import { defaultTreeAdapter, parse } from "parse5";
import { refusal, type Result } from "~/platform/result";
import { isTag } from "./tree";

export const MAX_NESTING = 100;
const MAX_ELEMENTS = 200_000;
const HTML_AND_BODY = 2;

// The parser compares each attribute of a tag with all before it, so thousands would take minutes.
const CROWDED_TAG = /<[a-z][^\s<>]*(?:\s+[^\s<>="']+(?:=(?:"[^"]*"|'[^']*'|[^\s<>"']*))?){200}/i;

class TooComplex extends Error {}

const TOO_COMPLEX = "Content has more markup than a page can hold. Paste it again as plain text.";

function childTag(parent: Nodes | undefined, tagName: string): Element | undefined {
  const children: Nodes[] = parent && "children" in parent ? parent.children : [];
  return children.find((node) => isTag(node, tagName));
}

/** Parses as a browser would, and gives up as soon as the markup is absurd. */
export function parseHtml(html: string): Result<{ nodes: ElementContent[] }> {
  if (CROWDED_TAG.test(html)) return refusal(TOO_COMPLEX, "content");

  let depth = -HTML_AND_BODY;
  let elements = 0;
  const treeAdapter = {
    ...defaultTreeAdapter,
    onItemPush() {
      depth += 1;
      elements += 1;
      if (elements > MAX_ELEMENTS) throw new TooComplex(TOO_COMPLEX);
      if (depth > MAX_NESTING) {
        throw new TooComplex(
          `Content is nested more than ${MAX_NESTING} levels deep. Look for tags that are never closed, or paste it again as plain text.`,
        );
      }
    },
    onItemPop() {
      depth -= 1;
    },
  };

  try {
    // A whole document, because the parser's fragment mode slows down with the square of the paragraphs.
    const page = fromParse5(parse(`<!doctype html><body>${html}`, { treeAdapter, scriptingEnabled: false }));
    return { ok: true, nodes: childTag(childTag(page, "html"), "body")?.children ?? [] };
  } catch (error) {
    if (error instanceof TooComplex) return refusal(error.message, "content");
    throw error;
  }
}

export function writeHtml(nodes: ElementContent[]): string {
  return toHtml({ type: "root", children: nodes }, { characterReferences: { useNamedReferences: true } });
}
