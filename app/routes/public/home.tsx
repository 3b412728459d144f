import { readToday } from "~/features/almanac/today.server";
import { TodayStrip } from "~/features/almanac/TodayStrip";
import { eventCards } from "~/features/events/cards.server";
import { EventCards } from "~/features/events/EventCards";
import { GivingSection } from "~/features/giving/GivingSection";
import { listPurposes } from "~/features/giving/purposes.server";
import { Picture } from "~/features/pictures/Picture";
import { BlogSection } from "~/features/posts/blog/PostTeasers";
import { latestPosts } from "~/features/posts/blog/views.server";
import { redirectToPost } from "~/features/posts/redirects.server";
import { ContactForm } from "~/features/requests/ContactForm";
import { aboutSetting } from "~/features/settings/content";
import { JsonLd } from "~/features/settings/JsonLd";
import { PageMeta } from "~/features/settings/PageMeta";
import { readSetting } from "~/features/settings/settings.server";
import { readSitePictures } from "~/features/settings/site-pictures.server";
import { useSite } from "~/features/settings/use-site";
import { Hero } from "~/features/site/Hero";
import { Rituals } from "~/features/site/Rituals";
import { listRituals } from "~/features/site/rituals.server";
import { templeData } from "~/features/site/structured-data";
import { VerseBand } from "~/features/site/VerseBand";
import { NARASIMHA_MANTRA } from "~/features/site/verses";
import { Visit } from "~/features/site/Visit";
import { readVisitDetails } from "~/features/site/visit.server";
import { platformContext } from "~/routes/support/context";
import { ButtonLink } from "~/ui/Button";
import { FontPreloads } from "~/ui/FontPreloads";
import { Section } from "~/ui/Section";
import type { Route } from "./+types/home";

export async function loader({ url, context }: Route.LoaderArgs) {
  const platform = context.get(platformContext);
  // WordPress also gives a post the address /?p=123.
  const moved = url.searchParams.has("p") && (await redirectToPost(platform, url.href));
  if (moved) throw moved;

  return {
    welcome: (await readSetting(platform, aboutSetting)).welcome,
    pictures: await readSitePictures(platform),
    visit: await readVisitDetails(platform),
    rituals: await listRituals(platform),
    today: await readToday(platform),
    events: await eventCards(platform),
    posts: await latestPosts(platform),
    purposes: await listPurposes(platform),
  };
}

export default function Home({ loaderData }: Route.ComponentProps) {
  const { welcome, pictures, visit, rituals, today, events, purposes, posts } = loaderData;
  const site = useSite();
  return (
    <>
      <PageMeta description={`${welcome} Darshan hours, festivals, pujas and priest services in ${site.temple.city}.`} />
      <JsonLd data={templeData(site, visit.hours, visit.social)} />
      <FontPreloads of="homePage" />
      <Hero picture={pictures.hero} welcome={welcome} />
<TodayStrip today={today} />
      <Section
        id="rituals"
        title="Temple Rituals & Services"
        lead="Water, flowers, light and fire: ways of offering, kept as they were handed down to us."
        foot={<ButtonLink href="/rituals">View All Rituals & Services</ButtonLink>}
      >
        <Rituals rituals={rituals} />
      </Section>
      <VerseBand verse={NARASIMHA_MANTRA} />
      <EventCards cards={events} />
<GivingSection purposes={purposes} />
<BlogSection posts={posts} />
      <Section id="contact" tone="kolam" title="Come for Darshan" lead="First visit? All are welcome, and a volunteer will gladly show you the way.">
        <Visit
          hours={visit.hours}
          status={visit.status}
          wording="split"
          picture={<Picture picture={pictures.visit} sizes="(min-width: 60rem) 32rem, 100vw" />}
          form={<ContactForm />}
        />
      </Section>
    </>
  );
}
