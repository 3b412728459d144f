import { redirectToPost } from "~/features/posts/redirects.server";
import { platformContext } from "~/routes/support/context";
import { notFound } from "~/routes/support/forms.server";
import type { Route } from "./+types/not-found";

/** An unknown address may be one that a post had on the temple's former site. */
export async function loader({ url, context }: Route.LoaderArgs) {
  return (await redirectToPost(context.get(platformContext), url.href)) ?? notFound();
}

export function action() {
  return notFound();
}

/** Never shown: the layout's error boundary answers. A route with no component would not be a page. */
export default function NotFound() {
  return null;
}
