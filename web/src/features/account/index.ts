import { personOf } from "@/people/names.svelte";
import { portraits } from "@/ui/portraits.svelte";
import type { Feature } from "../contract";
import { pictureOf } from "./avatars";

export default {
  order: 5,
  routes: [
    { path: "/account", page: () => import("./AccountPage.svelte"), title: "Your account" },
    { path: "/login", page: () => import("./LoginPage.svelte"), title: "Log in" },
    { path: "/login/recover", page: () => import("./RecoverPage.svelte"), title: "Forgotten password" },
    { path: "/login/facebook", page: () => import("./FacebookReturn.svelte"), title: "Log in" },
    { path: "/profile/:user", page: () => import("./ProfilePage.svelte"), title: "Profile" },
  ],
  slots: {
    header: () => import("./LoginLink.svelte"),
    account: () => import("./AccountLinks.svelte"),
  },
  start: () => (portraits.of = (user) => pictureOf(personOf(user)?.avatar)),
} satisfies Feature;
