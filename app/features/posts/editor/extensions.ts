import { Extension, getHTMLFromFragment, getSchema, Mark, type JSONContent } from "@tiptap/core";
import { Table, TableKit } from "@tiptap/extension-table";
import { DOMParser as DocumentReader, type Node } from "@tiptap/pm/model";
import { StarterKit } from "@tiptap/starter-kit";
import { cleanHtml } from "~/features/posts/html/clean";
import { lostMarkup } from "~/features/posts/html/lost-markup";
import { refusal, type Result } from "~/platform/result";
import { holdsPictureData, PICTURE_DATA } from "~/features/posts/rules";
import { Figure, InlinePicture, Verse, Video } from "./nodes";

/** Tags that have no button, but that the visual view keeps where it finds them. */
const KEPT_TAGS = ["abbr", "cite", "del", "ins", "kbd", "mark", "q", "small", "span", "sub", "sup"];

function keptMark(tag: string) {
  return Mark.create({
    name: tag,
    parseHTML: () => [{ tag, priority: 60 }],
    renderHTML: ({ HTMLAttributes }) => [tag, HTMLAttributes, 0],
  });
}

function keptAttribute(name: string, types: string[]) {
  const attribute = {
    default: null,
    keepOnSplit: false,
    parseHTML: (tag: HTMLElement) => tag.getAttribute(name),
  };
  return { types, attributes: { [name]: attribute } };
}

const KeptAttributes = Extension.create({
  name: "keptAttributes",
  addGlobalAttributes: () => [
    ...["id", "lang", "dir"].map((name) =>
      keptAttribute(name, ["paragraph", "heading", "blockquote", "listItem", "figure", "span"]),
    ),
    keptAttribute("title", ["abbr"]),
    keptAttribute("scope", ["tableHeader"]),
  ],
});

/** Without the widths that the library writes in style attributes, which the security policy forbids. */
const PlainTable = Table.extend({
  renderHTML: () => ["table", ["tbody", 0]],
  addNodeView: () => () => {
    const dom = document.createElement("div");
    dom.dataset.table = "";
    return { dom, contentDOM: dom.appendChild(document.createElement("table")).createTBody() };
  },
});

export const EXTENSIONS = [
  StarterKit.configure({
    heading: { levels: [2, 3, 4, 5, 6] },
    link: { openOnClick: false, defaultProtocol: "https", HTMLAttributes: { target: null, rel: null } },
  }),
  TableKit.configure({ table: false }),
  PlainTable,
  Verse,
  Figure,
  InlinePicture,
  Video,
  KeptAttributes,
  ...KEPT_TAGS.map(keptMark),
];

/** Leaves off the empty paragraph that the editor keeps at the end, for the cursor. */
export function htmlOf(document: Node): string {
  return getHTMLFromFragment(document.content, document.type.schema).replace(/(?:<p><\/p>){1,50}$/, "");
}

/** The document for the visual view, unless showing it there would lose any of the markup. */
export function readForVisualView(html: string): Result<{ document: JSONContent }> {
  const clean = cleanHtml(html);
  if (!clean.ok) return clean;
  if (holdsPictureData(html)) return refusal(PICTURE_DATA);

  const { body } = new DOMParser().parseFromString(clean.html, "text/html");
  const document = DocumentReader.fromSchema(getSchema(EXTENSIONS)).parse(body);
  const lost = lostMarkup(clean.html, htmlOf(document));
  if (lost.length > 0) {
    const tags = lost.map((tag) => `<${tag}>`).join(", ");
    return refusal(
      `The visual view can’t hold some of this post’s markup (${tags}), so it stays in HTML and nothing is lost.`,
    );
  }
  return { ok: true, document: document.toJSON() as JSONContent };
}
