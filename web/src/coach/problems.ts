import { Refusal } from "../engine/engine.svelte";
import { t } from "../words/words.svelte";

/** What to tell the player of an error. Only a refusal is written for them. */
export const explain = (error: unknown) => (error instanceof Refusal ? error.message : t("review-failed"));
