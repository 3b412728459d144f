import { renderLetter } from "~/features/mail/letter.server";
import { letterOf } from "~/features/newsletter/compose.server";
import { TEST_TOKEN, unsubscribePath } from "~/features/newsletter/newsletter";
import { findNewsletter } from "~/features/newsletter/newsletters.server";
import { platformContext } from "~/routes/support/context";
import { notFound } from "~/routes/support/forms.server";
import type { Route } from "./+types/preview";

/** The mail itself, for a frame. Its styles are inline, so it has a policy of its own, with no scripts. */
export async function loader({ params, context }: Route.LoaderArgs) {
  const platform = context.get(platformContext);
  const composed = await letterOf(platform, (await findNewsletter(platform, params.id)) ?? notFound());
  if (!composed.ok) notFound();
  const { html } = await renderLetter(platform, {
    ...composed.letter,
    unsubscribeUrl: unsubscribePath(TEST_TOKEN),
  });
  return new Response(html.replace("<head>", '<head><base target="_blank">'), {
    headers: {
      "Content-Type": "text/html; charset=utf-8",
      "Content-Security-Policy": `default-src 'none'; style-src 'unsafe-inline'; img-src ${platform.config.siteUrl}; frame-ancestors 'self'`,
    },
  });
}
