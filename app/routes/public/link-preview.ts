import { serveDrawingPreview } from "~/features/pictures/serve.server";
import { notFound } from "~/routes/support/forms.server";
import type { Route } from "./+types/link-preview";

export async function loader({ params }: Route.LoaderArgs) {
  const name = /^(.+)\.jpg$/.exec(params.file)?.[1] ?? notFound();
  return (await serveDrawingPreview(name)) ?? notFound();
}
