import { listServices } from "~/features/services/services.server";
import { PageMeta } from "~/features/settings/PageMeta";
import { PageTrail } from "~/features/settings/PageTrail";
import { sitemapGroups } from "~/features/site/sitemap";
import { platformContext } from "~/routes/support/context";
import { Banner } from "~/ui/Banner";
import { CardGrid } from "~/ui/Card";
import { Panel } from "~/ui/Panel";
import { Section } from "~/ui/Section";
import type { Route } from "./+types/sitemap";

const LEAD = "The pages of our website, all in one place.";

export async function loader({ context }: Route.LoaderArgs) {
  return { groups: sitemapGroups(await listServices(context.get(platformContext))) };
}

export default function Sitemap({ loaderData: { groups } }: Route.ComponentProps) {
  return (
    <>
      <PageMeta title="Sitemap" description={LEAD} />
      <Banner title="Sitemap" lead={LEAD} />
      <PageTrail current="Sitemap" />
      <Section>
        <CardGrid>
          {groups.map(({ heading, links }) => (
            <Panel key={heading} title={heading} crowned>
              <ul className="stack-tight">
                {links.map(({ label, href }) => <li key={href}><a href={href}>{label}</a></li>)}
              </ul>
            </Panel>
          ))}
        </CardGrid>
      </Section>
    </>
  );
}
