import "./styles/base.css";
import { mount } from "svelte";
import App from "./app/App.svelte";
import { followReleases } from "./app/release.svelte";
import { FEATURES } from "./features/registry";
import { ignoreSecondTaps } from "./ui/taps";
import { recheckSession } from "./wire/session.svelte";

recheckSession();
ignoreSecondTaps();
mount(App, { target: document.body });
for (const feature of FEATURES) feature.start?.();
if (import.meta.env.PROD) followReleases();
