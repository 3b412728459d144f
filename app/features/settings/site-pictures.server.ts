import type { PictureInfo } from "~/features/pictures/picture-info";
import { describePictures } from "~/features/pictures/pictures.server";
import type { PictureUse } from "~/features/pictures/schema";
import type { Platform } from "~/platform/platform";
import { photographsSetting, priestSetting } from "./content";
import { readSetting } from "./settings.server";
import { SLOT_LABELS, STOCK_PICTURES } from "./stock-pictures";

type Storage = Pick<Platform, "db">;
type Slot = keyof typeof STOCK_PICTURES;

async function readChosen(platform: Storage): Promise<Record<Slot, string>> {
  const { portrait } = await readSetting(platform, priestSetting);
  return { ...(await readSetting(platform, photographsSetting)), priest: portrait };
}

/** For each place, the temple's photograph, or else the stock drawing. */
export async function readSitePictures(platform: Storage): Promise<Record<Slot, PictureInfo>> {
  const chosen = await readChosen(platform);
  const describe = await describePictures(platform, Object.values(chosen));
  const pictureIn = (slot: Slot) => describe(chosen[slot], STOCK_PICTURES[slot]);
  return {
    hero: pictureIn("hero"),
    about: pictureIn("about"),
    visit: pictureIn("visit"),
    emblem: pictureIn("emblem"),
    priest: pictureIn("priest"),
  };
}

export async function pictureUses(platform: Storage, urls: string[]): Promise<PictureUse[]> {
  const chosen = Object.entries(await readChosen(platform)) as [Slot, string][];
  return chosen
    .filter(([, url]) => urls.includes(url))
    .map(([slot, url]) => ({
      url,
      label: SLOT_LABELS[slot],
      href: `/admin/settings/${slot === "priest" ? "about" : "pictures"}`,
    }));
}
