import { route, type RouteConfigEntry } from "@react-router/dev/routes";

export const pages: RouteConfigEntry[] = [];

export const files: RouteConfigEntry[] = [
  route("blog-images/*", "routes/public/picture-file.ts"),
  route("link-previews/:file", "routes/public/link-preview.ts"),
];

export const admin: RouteConfigEntry[] = [
  route("admin/uploads", "routes/admin/pictures/uploads.ts"),
  route("admin/uploads/:id/discard", "routes/admin/pictures/discard-upload.ts"),
  route("admin/pictures", "routes/admin/pictures/library.tsx"),
  route("admin/pictures/:name", "routes/admin/pictures/picture.tsx"),
  route("admin/blog/transfer", "routes/admin/transfer/start.tsx"),
  route("admin/blog/transfer/export", "routes/admin/transfer/export.ts"),
  route("admin/blog/transfer/files", "routes/admin/transfer/begin-file.ts"),
  route("admin/blog/transfer/files/:id/:part", "routes/admin/transfer/file-part.ts"),
  route("admin/blog/transfer/imports/:id", "routes/admin/transfer/import.tsx"),
  route("admin/blog/transfer/imports/:id/progress", "routes/admin/transfer/progress.ts"),
  route("admin/blog/transfer/imports/:id/report", "routes/admin/transfer/report.ts"),
];
