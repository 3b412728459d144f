import { readSchedules } from "~/features/hours/hours.server";
import type { Schedule } from "~/features/hours/schedule";
import type { PictureInfo } from "~/features/pictures/picture-info";
import { isCategory } from "~/features/services/service";
import { listServices } from "~/features/services/services.server";
import {
  isShowing,
  noticeSetting,
  socialSetting,
  type SiteNotice,
  type SocialLinks,
} from "~/features/settings/content";
import { readSetting, readTemple } from "~/features/settings/settings.server";
import { readSitePictures } from "~/features/settings/site-pictures.server";
import type { Site } from "~/features/settings/use-site";
import { dateIn } from "~/platform/dates";
import type { Platform } from "~/platform/platform";
import { linkTo, type NavLink } from "./navigation";

/** What the header and footer around every public page show. */
export type Frame = {
  site: Site;
  emblem: PictureInfo;
  categories: NavLink[];
  notice?: SiteNotice;
  officeHours: Schedule;
  social: SocialLinks;
  year: string;
};

export async function readFrame(platform: Pick<Platform, "db" | "clock" | "config">): Promise<Frame> {
  const [temple, pictures, services, notice, schedules, social] = await Promise.all([
    readTemple(platform),
    readSitePictures(platform),
    listServices(platform),
    readSetting(platform, noticeSetting),
    readSchedules(platform),
    readSetting(platform, socialSetting),
  ]);
  const today = dateIn(platform.clock.now(), temple.timeZone);
  return {
    site: { temple, siteUrl: platform.config.siteUrl, heroUrl: pictures.hero.url },
    emblem: pictures.emblem,
    categories: services.filter(isCategory).map(linkTo),
    notice: isShowing(notice, today) ? notice : undefined,
    officeHours: schedules.office,
    social,
    year: today.slice(0, 4),
  };
}
