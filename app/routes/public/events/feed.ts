import { calendarFeed, calendarResponse } from "~/features/events/feed.server";
import { platformContext } from "~/routes/support/context";
import type { Route } from "./+types/feed";

export async function loader({ context }: Route.LoaderArgs): Promise<Response> {
  return calendarResponse(await calendarFeed(context.get(platformContext)));
}
