import { expect, test } from "vitest";
import { aPost } from "#tests/posts";
import { compareVersions } from "./compare";

const marked = (parts) =>
  parts
    .map(({ text, isChanged }) => (isChanged ? `{${text}}` : text))
    .join("")
    .replaceAll("}{", "");
function compare(before, after) {
  const [difference] = compareVersions(aPost(before), aPost(after));
  return [marked(difference.before), marked(difference.after)];
}

test("whole words are marked, in any script, and tags stay out of it", () => {
  expect(compare({ content: "<p>శ్రీ <b>రామ</b> నవమి</p>" }, { content: "<p>శ్రీ కృష్ణ నవమి</p>" })).toEqual([
    "శ్రీ {రామ} నవమి",
    "శ్రీ {కృష్ణ} నవమి",
  ]);
  expect(compare({ title: "A young boy sang" }, { title: "A small son sang" })).toEqual([
    "A {young boy} sang",
    "A {small son} sang",
  ]);
});

test("a change of formatting alone is still shown", () => {
  expect(compare({ content: "<p>Om</p>" }, { content: "<h2>Om</h2>" })).toEqual([
    "{<p>}Om{</p>}",
    "{<h2>}Om{</h2>}",
  ]);
});

test("a long unchanged stretch is shortened, and a text rewritten throughout is shown whole", () => {
  const words = (word) => Array.from({ length: 3000 }, (_, n) => `${word}${n}`).join(" ");
  expect(compare({ content: `${words("a")} one` }, { content: `${words("a")} two` })[1]).toMatch(
    /^a0 .{9,200}\n\[…\]\n.{9,200} \{two\}$/,
  );
  expect(compare({ content: words("a") }, { content: words("b") })).toEqual([
    `{${words("a")}}`,
    `{${words("b")}}`,
  ]);
});

test("equal versions have no differences", () => {
  expect(compareVersions(aPost(), aPost())).toEqual([]);
});
