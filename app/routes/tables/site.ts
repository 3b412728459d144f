import { index, route, type RouteConfigEntry } from "@react-router/dev/routes";

export const pages: RouteConfigEntry[] = [
  index("routes/public/home.tsx"),
  route("about", "routes/public/about.tsx"),
  route("rituals", "routes/public/rituals.tsx"),
  route("contact", "routes/public/contact.tsx"),
  route("services", "routes/public/services.tsx"),
  route("services/:category/:page?", "routes/public/service.tsx"),
  route("privacy", "routes/public/privacy.tsx"),
  route("terms", "routes/public/terms.tsx"),
  route("sitemap", "routes/public/sitemap.tsx"),
  route("*", "routes/public/not-found.tsx"),
];

export const files: RouteConfigEntry[] = [
  route("sitemap.xml", "routes/public/sitemap-xml.ts"),
  route("robots.txt", "routes/public/robots.ts"),
];

export const admin: RouteConfigEntry[] = [
  route("admin/hours", "routes/admin/hours.tsx"),
  route("admin/services", "routes/admin/services/list.tsx"),
  route("admin/services/new", "routes/admin/services/new.tsx"),
  route("admin/services/edit/:category/:page?", "routes/admin/services/edit.tsx"),
  route("admin/settings", "routes/admin/settings/temple.tsx"),
  route("admin/settings/about", "routes/admin/settings/about.tsx"),
  route("admin/settings/notice", "routes/admin/settings/notice.tsx"),
  route("admin/settings/pictures", "routes/admin/settings/pictures.tsx"),
];
