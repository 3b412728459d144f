import { layout, route, type RouteConfig } from "@react-router/dev/routes";
import * as calendar from "./routes/tables/calendar";
import * as giving from "./routes/tables/giving";
import * as mail from "./routes/tables/mail";
import * as office from "./routes/tables/office";
import * as ops from "./routes/tables/ops";
import * as pictures from "./routes/tables/pictures";
import * as posts from "./routes/tables/posts";
import * as site from "./routes/tables/site";

const tables = [site, posts, pictures, office, calendar, giving, mail, ops];

export default [
  layout(
    "routes/public/layout.tsx",
    tables.flatMap((table) => table.pages),
  ),
  ...tables.flatMap((table) => table.files),

  // The ways in and out. Every other admin route stands behind the layout's guard.
  route("admin/sign-in", "routes/admin/sign-in.tsx"),
  route("admin/sign-out", "routes/admin/sign-out.ts"),
  route("admin/password/:token", "routes/admin/password.tsx"),

  layout("routes/admin/layout.tsx", [
    layout("routes/admin/screen.tsx", [
      ...tables.flatMap((table) => table.admin),
      route("admin/account", "routes/admin/account.tsx"),
      route("admin/help/:topic?", "routes/admin/handbook.tsx"),
      route("admin/*", "routes/admin/unknown.tsx"),
    ]),
  ]),
] satisfies RouteConfig;
