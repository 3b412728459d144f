import { isRouteErrorResponse, useRouteError } from "react-router";
import { TroubleBanner } from "~/features/site/TroubleBanner";
import { describeTrouble } from "~/routes/support/trouble";

/** The error boundary of the blog's pages. */
export function BlogTrouble() {
  const error = useRouteError();
  const { title, advice } = describeTrouble(error);
  const isFault = !isRouteErrorResponse(error) || error.status >= 500;
  return <TroubleBanner title={isFault ? "Error loading blog content" : title} advice={advice} />;
}
