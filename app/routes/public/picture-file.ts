import { servePicture } from "~/features/pictures/serve.server";
import { platformContext } from "~/routes/support/context";
import { notFound } from "~/routes/support/forms.server";
import type { Route } from "./+types/picture-file";

export async function loader({ params, context }: Route.LoaderArgs) {
  return (await servePicture(context.get(platformContext), params["*"])) ?? notFound();
}
