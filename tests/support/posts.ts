import { randomUUID } from "node:crypto";
import { fieldsOf } from "~/features/posts/post";
import { findPost } from "~/features/posts/rows.server";
import { savePost } from "~/features/posts/save.server";

export function aPost(changes = {}) {
  return {
    title: "Narasimha Jayanti",
    slug: "narasimha-jayanti",
    excerpt: "We keep the Lord's appearance day at dusk.",
    content: "<p>Come a little before sunset, and stand with us while the lamps are lit.</p>",
    author: "Temple Office",
    category: "Festivals",
    read_time: 5,
    featured_image: "",
    additional_images: [],
    is_featured: false,
    ...changes,
  };
}

/** Saves a new post, by default published, and answers the result with its id. */
export async function addPost(platform, changes = {}, intent = { kind: "publish" }) {
  const id = randomUUID();
  return {
    id,
    ...(await savePost(platform, { id, baseVersion: 0, intent, fields: aPost(changes) }, "Meera")),
  };
}

/** Saves changes on top of a post's present version. */
export async function editPost(platform, id, changes, intent = { kind: "update" }) {
  const post = await findPost(platform, id);
  const fields = { ...fieldsOf(post), ...changes };
  return savePost(platform, { id, baseVersion: post.version, intent, fields }, "Ravi");
}
