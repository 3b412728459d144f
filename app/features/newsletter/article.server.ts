import type { Element, Parents } from "hast";
import { fromParse5 } from "hast-util-from-parse5";
import { toHtml } from "hast-util-to-html";
import { convert } from "html-to-text";
import { parseFragment } from "parse5";
import { visit } from "unist-util-visit";
import type { LetterBlock } from "~/features/mail/letter";
import { COLORS, LETTER_WIDTH, SERIF } from "~/features/mail/letter-styles";

const SPACED = "margin:0 0 18px";
const HEADING = `margin:28px 0 8px;font-family:${SERIF};font-weight:400;line-height:1.25;color:${COLORS.heading}`;
const CELL = `padding:6px 10px;border:1px solid ${COLORS.line};text-align:left`;

const STYLES: Record<string, string> = {
  p: SPACED,
  ul: SPACED,
  ol: SPACED,
  figure: SPACED,
  h2: `${HEADING};font-size:24px`,
  h3: `${HEADING};font-size:21px`,
  h4: `${HEADING};font-size:19px`,
  a: `color:${COLORS.link}`,
  img: "max-width:100%;height:auto",
  figcaption: `font-size:15px;color:${COLORS.inkSoft}`,
  blockquote: `${SPACED};padding-left:18px;border-left:3px solid ${COLORS.brass};font-family:${SERIF};color:${COLORS.heading}`,
  hr: `margin:24px 0;border:0;border-top:1px solid ${COLORS.line}`,
  pre: "white-space:pre-wrap",
  table: `${SPACED};width:100%;border-collapse:collapse;font-size:16px`,
  th: `${CELL};background:${COLORS.sandal}`,
  td: CELL,
};

const MAIL_ATTRIBUTES = ["href", "src", "alt", "lang", "dir", "start", "type", "colSpan", "rowSpan"];

/** The editor puts a paragraph in every list item and cell, which would space them far apart. */
function styleOf({ tagName }: Element, parent?: Parents): string | undefined {
  const isTight =
    tagName === "p" && parent?.type === "element" && ["li", "td", "th"].includes(parent.tagName);
  return isTight ? "margin:4px 0" : STYLES[tagName];
}

function dressForMail(element: Element, parent: Parents | undefined, pageUrl: string): void {
  const { tagName, properties } = element;
  const kept = Object.fromEntries(
    Object.entries(properties).filter(([name]) => MAIL_ATTRIBUTES.includes(name)),
  );
  for (const name of ["href", "src"]) {
    const address = kept[name];
    if (typeof address === "string" && URL.canParse(address, pageUrl))
      kept[name] = new URL(address, pageUrl).href;
  }
  // Outlook knows no max-width, and would show a photograph at its full size.
  if (tagName === "img") kept.width = Math.min(Number(properties.width) || LETTER_WIDTH, LETTER_WIDTH);
  element.properties = { ...kept, style: styleOf(element, parent) };
}

/** A post's content, as its page shows it, made over for mail programs. */
export function articleBlock(pageHtml: string, pageUrl: string): Extract<LetterBlock, { kind: "article" }> {
  const tree = fromParse5(parseFragment(pageHtml));
  visit(tree, "element", (element, _index, parent) => dressForMail(element, parent, pageUrl));
  const html = toHtml(tree);
  const text = convert(html, {
    wordwrap: false,
    selectors: [
      { selector: "img", format: "skip" },
      { selector: "a", options: { hideLinkHrefIfSameAsText: true } },
      { selector: "table", format: "dataTable", options: { uppercaseHeaderCells: false } },
      ...["h2", "h3", "h4", "h5", "h6"].map((selector) => ({ selector, options: { uppercase: false } })),
    ],
  });
  return { kind: "article", html, text };
}
