/** The places that can show prompts, oldest first. An open dialog's is newer than its page's. */
export const promptAreas = $state<HTMLElement[]>([]);
