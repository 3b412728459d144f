import { route, type RouteConfigEntry } from "@react-router/dev/routes";

export const pages: RouteConfigEntry[] = [
  route("newsletter", "routes/public/newsletter/subscribe.tsx"),
  route("newsletter/check-your-mail", "routes/public/newsletter/check-your-mail.tsx"),
  route("newsletter/confirm/:token", "routes/public/newsletter/confirm.tsx"),
  route("unsubscribe/:token", "routes/public/newsletter/unsubscribe.tsx"),
];

export const files: RouteConfigEntry[] = [];

export const admin: RouteConfigEntry[] = [];
