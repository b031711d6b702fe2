import { mount } from "svelte";
import "./styles/base.css";
import Toasts from "./ui/Toasts.svelte";

mount(Toasts, { target: document.body });
