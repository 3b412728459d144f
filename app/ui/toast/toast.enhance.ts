import { showToast, takeToast } from "./toast";

const toast = takeToast();
if (toast) showToast(toast);
