import { route, type RouteConfigEntry } from "@react-router/dev/routes";

export const pages: RouteConfigEntry[] = [
  route("newsletter", "routes/public/newsletter/subscribe.tsx"),
  route("newsletter/check-your-mail", "routes/public/newsletter/check-your-mail.tsx"),
  route("newsletter/confirm/:token", "routes/public/newsletter/confirm.tsx"),
  route("unsubscribe/:token", "routes/public/newsletter/unsubscribe.tsx"),
];

export const files: RouteConfigEntry[] = [];

export const admin: RouteConfigEntry[] = [
  route("admin/people", "routes/admin/people.tsx"),
  route("admin/mail", "routes/admin/mail/outbox.tsx"),
  route("admin/mail/:id", "routes/admin/mail/one-mail.tsx"),
  route("admin/newsletter", "routes/admin/newsletter/newsletters.tsx"),
  route("admin/newsletter/subscribers", "routes/admin/newsletter/subscribers.tsx"),
  route("admin/newsletter/subscribers/import", "routes/admin/newsletter/import.tsx"),
  route("admin/newsletter/subscribers/export", "routes/admin/newsletter/export.ts"),
  route("admin/newsletter/:id", "routes/admin/newsletter/newsletter.tsx"),
  route("admin/newsletter/:id/preview", "routes/admin/newsletter/preview.ts"),
];
