import { isAlmanacDate } from "~/features/almanac/place";
import { entriesBetween } from "~/features/events/calendar.server";
import { calendarResponse, entryFile } from "~/features/events/feed.server";
import { platformContext } from "~/routes/support/context";
import { notFound } from "~/routes/support/forms.server";
import type { Route } from "./+types/download";

export async function loader({ params: { date, key }, context }: Route.LoaderArgs): Promise<Response> {
  if (!isAlmanacDate(date)) notFound();
  const platform = context.get(platformContext);
  const entry = (await entriesBetween(platform, date, date)).find((each) => each.key === key) ?? notFound();
  return calendarResponse(await entryFile(platform, entry), `temple-${date}.ics`);
}
