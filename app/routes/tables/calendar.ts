import { route, type RouteConfigEntry } from "@react-router/dev/routes";

export const pages: RouteConfigEntry[] = [
  route("events", "routes/public/events/index.tsx"),
  route("events/month/:month", "routes/public/events/month.tsx"),
  route("events/day/:date", "routes/public/events/day.tsx"),
  route("events/:slug/:date?", "routes/public/events/event.tsx"),
  route("nakshatra", "routes/public/nakshatra.tsx"),
];

export const files: RouteConfigEntry[] = [
  route("events/calendar.ics", "routes/public/events/feed.ts"),
  route("events/day/:date/:key/event.ics", "routes/public/events/download.ts"),
];

export const admin: RouteConfigEntry[] = [
  route("admin/events", "routes/admin/events/list.tsx"),
  route("admin/events/new", "routes/admin/events/new.tsx"),
  route("admin/events/import", "routes/admin/events/import.tsx"),
  route("admin/events/:id", "routes/admin/events/edit.tsx"),
  route("admin/festivals", "routes/admin/festivals.tsx"),
];
