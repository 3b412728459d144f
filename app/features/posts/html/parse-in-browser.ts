import type { ElementContent, Nodes } from "hast";
import { fromDom } from "hast-util-from-dom";
import type { Result } from "~/platform/result";
import { MAX_ELEMENTS, MAX_NESTING, tooDeep, tooMuchMarkup } from "./limits";

const TOO_DEEP_SELECTOR = `body${" > *".repeat(MAX_NESTING + 1)}`;
const TAG_THAT_NESTS = /<(\/?)(?!(?:br|col|dd|dt|hr|img|input|li|link|meta|option|p|td|th|tr|wbr)\b)[a-z]/gi;

// The security policy reports styles even in a document that is never shown. Style sheets are of no use
// here, but pasting reads style attributes, so those pass through the parser under another name.
const STYLE_SHEET = /<style\b[^]*?(?:<\/style\s*>|$)/gi;
const STYLE_ATTRIBUTE = /(?<=[\s"'])style(?=\s*=)/g;
const STYLE_ALIAS = "gopuram-style";

function restoreStyle(_source: Node, node: Nodes): undefined {
  const restored = (text: string) => text.replaceAll(STYLE_ALIAS, "style");
  if (node.type === "text") node.value = restored(node.value);
  if (node.type !== "element") return;
  node.properties = Object.fromEntries(
    Object.entries(node.properties).map(([name, value]) => [
      restored(name),
      typeof value === "string" ? restored(value) : value,
    ]),
  );
}

/** The browser's parser can't be stopped midway, so a rough count turns away what would stall it. */
function isFarTooDeep(page: string): boolean {
  let depth = 0;
  for (const [, slash] of page.matchAll(TAG_THAT_NESTS)) {
    depth = Math.max(0, depth + (slash ? -1 : 1));
    if (depth > 50 * MAX_NESTING) return true;
  }
  return false;
}

export function parseInBrowser(page: string): Result<{ nodes: ElementContent[] }> {
  if (isFarTooDeep(page)) return tooDeep();
  const unstyled = page.replace(STYLE_SHEET, "").replace(STYLE_ATTRIBUTE, STYLE_ALIAS);
  const { body } = new DOMParser().parseFromString(unstyled, "text/html");
  if (body.querySelector(TOO_DEEP_SELECTOR)) return tooDeep();
  if (body.querySelectorAll("*").length > MAX_ELEMENTS) return tooMuchMarkup();

  const tree = fromDom(body, { afterTransform: restoreStyle });
  return { ok: true, nodes: tree.type === "element" ? tree.children : [] };
}
