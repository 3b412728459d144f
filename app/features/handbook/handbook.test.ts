import { expect, test } from "vitest";
import { CONTENTS, handbookTopics, readHandbookPage } from "./handbook.server";

const topicsLinkedFrom = (html) =>
  [...html.matchAll(/href="\/admin\/help\/([\w-]+)/g)].map(([, topic]) => topic);

test("the contents lead to every page, and no page leads to a missing one or shows a missing picture", async () => {
  const topics = handbookTopics().filter((topic) => topic !== CONTENTS);

  expect(new Set(topicsLinkedFrom((await readHandbookPage(CONTENTS)).html))).toEqual(new Set(topics));
  for (const topic of handbookTopics()) {
    const { html } = await readHandbookPage(topic);
    expect(topics, topic).toEqual(expect.arrayContaining(topicsLinkedFrom(html)));
    expect(html, topic).not.toContain('src="undefined"');
  }
});
