import { describePictures } from "~/features/pictures/pictures.server";
import type { PictureUse } from "~/features/pictures/schema";
import type { Platform } from "~/platform/platform";
import { editHref, type PicturedService, type Service } from "./service";
import { listAllServices } from "./services.server";

/** Looks up the services' pictures, for a page to show them. */
export async function withPictures(
  platform: Pick<Platform, "db">,
  services: Service[],
): Promise<PicturedService[]> {
  const describe = await describePictures(
    platform,
    services.map(({ picture }) => picture),
  );
  return services.map((service) => ({ ...service, picture: describe(service.picture) }));
}

export async function pictureUses(platform: Pick<Platform, "db">, urls: string[]): Promise<PictureUse[]> {
  return (await listAllServices(platform))
    .filter(({ picture }) => urls.includes(picture))
    .map((service) => ({
      url: service.picture,
      label: `Service: ${service.title}`,
      href: editHref(service),
    }));
}
