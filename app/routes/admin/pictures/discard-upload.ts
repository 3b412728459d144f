import { deletePicture } from "~/features/pictures/picture-files.server";
import { findPicture } from "~/features/pictures/pictures.server";
import { platformContext } from "~/routes/support/context";
import type { Route } from "./+types/discard-upload";
import { findUses } from "./uses.server";

/** Any role may take back its own upload: only the uploader was told the id. A picture in use stays. */
export async function action({ params, context }: Route.ActionArgs) {
  const platform = context.get(platformContext);
  const picture = await findPicture(platform, "id", params.id);
  if (picture && (await findUses(platform, [picture.url])).length === 0) {
    await deletePicture(platform, picture.name);
  }
  return new Response(null, { status: 204 });
}
