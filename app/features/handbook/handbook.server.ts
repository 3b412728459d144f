import { basename } from "node:path";

// The handbook is written once, in docs/, and built into the program.
const PAGES = import.meta.glob<string>("/docs/handbook/*.md", { query: "?raw", import: "default" });
const PICTURES = import.meta.glob<string>("/docs/handbook/pictures/*", {
  query: "?url",
  import: "default",
  eager: true,
});

export const CONTENTS = "README";

/** A sibling page becomes its screen here. The developers' docs have none. */
function addressInAdmin(href: string): string | undefined {
  const [, topic, fragment = ""] = /^([\w-]+)\.md(#.*)?$/.exec(href) ?? [];
  if (topic) return topic === CONTENTS ? "/admin/help" : `/admin/help/${topic}${fragment}`;
  return /^(\/|https:)/.test(href) ? href : undefined;
}

export function handbookTopics(): string[] {
  return Object.keys(PAGES).map((path) => basename(path, ".md"));
}

export async function readHandbookPage(topic: string): Promise<{ title: string; html: string } | undefined> {
  const markdown = await PAGES[`/docs/handbook/${topic}.md`]?.();
  if (markdown === undefined) return undefined;
  const [heading = "", ...lines] = markdown.split("\n");

  const { Marked } = await import("marked");
  const html = await new Marked({
    walkTokens(token) {
      if (token.type === "image") token.href = PICTURES[`/docs/handbook/${token.href}`];
    },
    renderer: {
      link({ href, tokens }) {
        const words = this.parser.parseInline(tokens);
        const address = addressInAdmin(href);
        return address ? `<a href="${address}">${words}</a>` : words;
      },
    },
  }).parse(lines.join("\n"));
  return { title: heading.replace(/^# /, ""), html };
}
