import { isUploaded } from "~/features/pictures/picture";
import type { Platform } from "~/platform/platform";
import { editorPath, shownTitle } from "./post";
import type { PostFields } from "./schema";

type Storage = Pick<Platform, "db">;

const ROWS_AT_ONCE = 1000;

/** Notes the library's pictures that a post shows, so that nobody has to search all content for them. */
export async function recordPictures(
  { db }: Storage,
  postId: string,
  fields: Pick<PostFields, "featured_image" | "additional_images">,
  contentPictures: string[],
): Promise<void> {
  await db.deleteFrom("post_pictures").where("post_id", "=", postId).execute();
  const urls = new Set(
    [fields.featured_image, ...fields.additional_images, ...contentPictures].filter(isUploaded),
  );
  const rows = [...urls].map((url) => ({ post_id: postId, url }));
  for (let start = 0; start < rows.length; start += ROWS_AT_ONCE) {
    await db
      .insertInto("post_pictures")
      .values(rows.slice(start, start + ROWS_AT_ONCE))
      .execute();
  }
}

/** The posts that show any of these pictures, drafts and the trash included. */
export async function pictureUses(
  { db }: Storage,
  urls: string[],
): Promise<{ url: string; label: string; href: string }[]> {
  if (urls.length === 0) return [];
  const uses = await db
    .selectFrom("post_pictures")
    .innerJoin("blog_posts", "blog_posts.id", "post_pictures.post_id")
    .select(["url", "id", "title", "status"])
    .where("url", "in", urls)
    .orderBy("published_at", "desc")
    .execute();
  return uses.map(({ url, id, title, status }) =>
    status === "trash"
      ? { url, label: `${shownTitle(title)} (in the trash)`, href: "/admin/blog?show=trash" }
      : { url, label: shownTitle(title), href: editorPath(id) },
  );
}
