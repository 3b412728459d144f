import { route, type RouteConfigEntry } from "@react-router/dev/routes";

export const pages: RouteConfigEntry[] = [
  route("request", "routes/public/request.tsx"),
  route("request/:token", "routes/public/request-status.tsx"),
];

export const files: RouteConfigEntry[] = [route("wedding-guide.pdf", "routes/public/wedding-guide.ts")];

export const admin: RouteConfigEntry[] = [
  route("admin", "routes/admin/today/today.tsx"),
  route("admin/inbox", "routes/admin/inbox/list.tsx"),
  route("admin/inbox/export.csv", "routes/admin/inbox/export.ts"),
  route("admin/inbox/new", "routes/admin/inbox/new.tsx"),
  route("admin/inbox/:id", "routes/admin/inbox/request.tsx"),
  route("admin/inbox/:id/edit", "routes/admin/inbox/edit.tsx"),
  route("admin/sheet", "routes/admin/sheet.tsx"),
];
