import { pictureUses as usesInEvents } from "~/features/events/events.server";
import { pictureUses as usesInGiving } from "~/features/giving/settings.server";
import type { PictureUse } from "~/features/pictures/schema";
import { keptPictureUses, pictureUses as usesInPosts } from "~/features/posts/picture-uses.server";
import { pictureUses as usesInServices } from "~/features/services/service-pictures.server";
import { pictureUses as usesInSettings } from "~/features/settings/site-pictures.server";
import type { Platform } from "~/platform/platform";

/** Asks every feature that shows pictures. Pictures come before them all, and so cannot ask themselves. */
export async function findUses(platform: Platform, urls: string[]): Promise<PictureUse[]> {
  if (urls.length === 0) return [];
  const finders = [usesInPosts, usesInEvents, usesInServices, usesInGiving, usesInSettings];
  return (await Promise.all(finders.map((find) => find(platform, urls)))).flat();
}

/** All that deleting a picture would touch, with what is kept only for later. */
export async function findEveryUse(platform: Platform, url: string): Promise<PictureUse[]> {
  return [...(await findUses(platform, [url])), ...(await keptPictureUses(platform, url))];
}
