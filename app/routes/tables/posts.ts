import { route, type RouteConfigEntry } from "@react-router/dev/routes";

export const pages: RouteConfigEntry[] = [
  route("blog", "routes/public/blog/list.tsx"),
  route("blog/:slug", "routes/public/blog/article.tsx"),
  route("blog/preview/:token", "routes/public/blog/preview.tsx"),
];

export const files: RouteConfigEntry[] = [route("blog/feed.xml", "routes/public/blog/feed.ts")];

export const admin: RouteConfigEntry[] = [
  route("admin/blog", "routes/admin/blog/list.tsx"),
  route("admin/blog/categories", "routes/admin/blog/categories.tsx"),
  route("admin/blog/editor", "routes/admin/blog/editor.tsx", { id: "routes/admin/blog/new" }),
  route("admin/blog/editor/:id", "routes/admin/blog/editor.tsx"),
  route("admin/blog/editor/:id/revisions", "routes/admin/blog/revisions.tsx"),
  route("admin/blog/work", "routes/admin/blog/work.ts"),
];
