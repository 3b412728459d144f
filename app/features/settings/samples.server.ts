import type { Platform } from "~/platform/platform";
import { aboutSetting, isSampleLink, priestSetting, socialSetting } from "./content";
import { readSetting, readTemple, wasSaved } from "./settings.server";
import { SAMPLE_TEMPLE, templeSetting, type Temple } from "./temple";

export type SampleDetail = { label: string; href: string };

/** What visitors still see that the temple has not made its own, with the place to change it. */
export async function sampleDetails(platform: Pick<Platform, "db">): Promise<SampleDetail[]> {
  const temple = await readTemple(platform);
  const social = await readSetting(platform, socialSetting);
  const unchanged = (...fields: (keyof Temple)[]) =>
    fields.some((field) => temple[field] === SAMPLE_TEMPLE[field]);

  // The starter name and text may really be the temple's, so saving them as they are confirms them.
  const details: [isSample: boolean, label: string, place: string][] = [
    [!(await wasSaved(platform, templeSetting, "name")), "The temple’s name", "#name"],
    [unchanged("street", "postalCode"), "The address", "#address"],
    [unchanged("latitude") && unchanged("longitude"), "The place on the map, and the time zone", "#place"],
    [unchanged("phone"), "The phone number", "#contacts"],
    [unchanged("whatsapp"), "The WhatsApp number", "#contacts"],
    [unchanged("email"), "The office’s email address", "#contacts"],
    [Object.values(social).some(isSampleLink), "The social media links", "#social"],
    [!(await wasSaved(platform, aboutSetting, "text")), "The About text", "/about#text"],
    [!(await wasSaved(platform, priestSetting, "name")), "The priest’s card", "/about#priest"],
  ];
  return details
    .filter(([isSample]) => isSample)
    .map(([, label, place]) => ({ label, href: `/admin/settings${place}` }));
}
