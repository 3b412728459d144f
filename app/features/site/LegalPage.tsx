import type { ReactNode } from "react";
import { PageMeta } from "~/features/settings/PageMeta";
import { PageTrail } from "~/features/settings/PageTrail";
import { postalAddress } from "~/features/settings/temple";
import { useSite } from "~/features/settings/use-site";
import { Banner } from "~/ui/Banner";
import { Prose } from "~/ui/Prose";
import { Section } from "~/ui/Section";

export function LegalPage({ title, lead, children }: { title: string; lead: string; children: ReactNode }) {
  const { temple } = useSite();
  return (
    <>
      <PageMeta title={title} description={lead} />
      <Banner title={title} lead={lead} />
      <PageTrail current={title} />
      <Section narrow>
        <Prose>
          {children}
          <h2>Questions</h2>
          <p>
            Write to {temple.name} at <a href={`mailto:${temple.email}`}>{temple.email}</a> or at{" "}
            {postalAddress(temple)}, or use our <a href="/contact">contact page</a>.
          </p>
        </Prose>
      </Section>
    </>
  );
}
