import "./styles/base.css";
import { mount } from "svelte";
import App from "./app/App.svelte";
import { FEATURES } from "./features/registry";
import { restoreSession } from "./wire/session.svelte";

// If this fails, the first request tries again and reports it.
restoreSession().catch(() => {});
mount(App, { target: document.body });
for (const feature of FEATURES) feature.start?.();
