import { mount } from "svelte";
import App from "./App.svelte";
import { ignoreStrayTaps } from "./shell/stray-taps";
import { isFleeting } from "./storage/device";
import { watchInput } from "./table/keys";
import "./theme.css";

// Or the browser would itself offer to install an app that can't be opened tomorrow.
if (isFleeting) document.querySelector("link[rel=manifest]")?.remove();
ignoreStrayTaps();
watchInput();
mount(App, { target: document.getElementById("app")! });
