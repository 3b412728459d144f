import { useEffect } from "react";
import { useFetcher, useFetchers, useLocation, useNavigation } from "react-router";
import { asRefusedForm } from "~/ui/form/form-state";
import { showToast, takeToast } from "./toast";
import styles from "./Toasts.module.css";

/** Where toasts appear. On a page that hydrates, it also shows the one that each action leaves. */
export function Toasts() {
  const { submit, data: undoAnswer } = useFetcher<unknown>();
  const fetchers = useFetchers();
  const { key } = useLocation();
  const isBusy = useNavigation().state !== "idle";

  useEffect(() => {
    // Waiting for the next page keeps the toast from announcing what the list doesn't show yet.
    if (isBusy || fetchers.some((fetcher) => fetcher.state === "loading")) return;
    const toast = takeToast();
    if (!toast) return;
    const { undo } = toast;
    showToast(toast, undo && (() => void submit(undo.fields, { method: "post", action: undo.action })));
  }, [isBusy, fetchers, key, submit]);

  useEffect(() => {
    const errors = asRefusedForm(undoAnswer)?.errors;
    if (errors)
      showToast({
        title: "That could not be undone",
        description: Object.values(errors).join(" "),
        tone: "error",
      });
  }, [undoAnswer]);

  return <div className={styles.region} role="status" data-toasts />;
}
