import { notFound } from "~/routes/support/forms.server";

export function loader() {
  return notFound();
}

export function action() {
  return notFound();
}

/** Never shown: the layout's error boundary answers. A route with no component would not be a page. */
export default function NotFound() {
  return null;
}
